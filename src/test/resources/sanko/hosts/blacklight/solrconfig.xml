<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.11</luceneMatchVersion>
  <updateHandler>
    <updateLog/>
  </updateHandler>
  <schemaFactory class="ClassicIndexSchemaFactory"/>
  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">dismax</str>
      <str name="qf">title_tesim^5 suggest all_text_timv</str>
    </lst>
  </requestHandler>
  <updateRequestProcessorChain name="stamp">
    <processor class="solr.DefaultValueUpdateProcessorFactory">
      <str name="fieldName">stamp_ssim</str>
      <str name="value">host</str>
    </processor>
    <processor class="solr.RunUpdateProcessorFactory"/>
  </updateRequestProcessorChain>
  <initParams path="/update/**">
    <lst name="defaults">
      <str name="update.chain">stamp</str>
    </lst>
  </initParams>
</config>
