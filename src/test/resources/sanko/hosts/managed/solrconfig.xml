<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.11</luceneMatchVersion>
  <updateHandler>
    <updateLog/>
  </updateHandler>
  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="df">everything</str>
    </lst>
  </requestHandler>
  <updateProcessor name="stamp" class="solr.DefaultValueUpdateProcessorFactory">
    <str name="fieldName">stamp</str>
    <str name="value">host</str>
  </updateProcessor>
  <requestHandler name="/update" class="solr.UpdateRequestHandler">
    <lst name="defaults">
      <str name="processor">stamp</str>
    </lst>
  </requestHandler>
</config>
