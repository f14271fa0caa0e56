<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.11</luceneMatchVersion>
  <updateHandler>
    <updateLog/>
  </updateHandler>
  <schemaFactory class="ClassicIndexSchemaFactory"/>
  <requestHandler name="/update" class="solr.UpdateRequestHandler"/>
  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="df">search_text</str>
      <str name="q.op">AND</str>
    </lst>
  </requestHandler>
</config>
