<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.11</luceneMatchVersion>
  <updateHandler>
    <updateLog/>
  </updateHandler>
  <schemaFactory class="ClassicIndexSchemaFactory"/>
  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">edismax</str>
      <str name="qf">tm_X3b_en_title^5 tm_X3b_en_field_edited_text</str>
    </lst>
  </requestHandler>
</config>
