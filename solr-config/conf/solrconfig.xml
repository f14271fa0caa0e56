<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.11</luceneMatchVersion>
  <dataDir>${solr.data.dir:}</dataDir>
  <directoryFactory name="DirectoryFactory" class="${solr.directoryFactory:solr.NRTCachingDirectoryFactory}"/>

  <indexConfig>
    <lockType>${solr.lock.type:native}</lockType>
  </indexConfig>

  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog>
      <str name="dir">${solr.ulog.dir:}</str>
    </updateLog>
    <autoCommit>
      <maxTime>${solr.autoCommit.maxTime:60000}</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
  </updateHandler>

  <query>
    <filterCache size="512" autowarmCount="0"/>
    <queryResultCache size="512" autowarmCount="0"/>
    <enableLazyFieldLoading>true</enableLazyFieldLoading>
  </query>

  <requestDispatcher>
    <httpCaching never304="true"/>
  </requestDispatcher>

  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="df">text</str>
      <str name="sow">true</str>
    </lst>
  </requestHandler>

  <!-- Sanko. docs/configuration.md lists the processor's options. -->
  <updateRequestProcessorChain name="references" default="true">
    <processor class="sanko.solr.ReferenceProcessorFactory">
      <str name="sourceField">text</str>
      <str name="referencesField">reference_list</str>
      <str name="parentField">parent</str>
      <str name="model">${sanko.model:}</str>
    </processor>
    <processor class="solr.LogUpdateProcessorFactory"/>
    <processor class="solr.DistributedUpdateProcessorFactory"/>
    <processor class="solr.RunUpdateProcessorFactory"/>
  </updateRequestProcessorChain>

  <queryParser name="cites" class="sanko.solr.CitesQParserPlugin"/>
  <queryParser name="citations" class="sanko.solr.CitationsQParserPlugin"/>
  <queryParser name="references" class="sanko.solr.ReferencesQParserPlugin"/>
  <transformer name="references" class="sanko.solr.ReferencesTransformerFactory"/>
  <transformer name="citations" class="sanko.solr.CitationsTransformerFactory"/>
  <transformer name="record" class="sanko.solr.RecordTransformerFactory"/>
  <requestHandler name="/citations" class="sanko.solr.CitationHandler"/>
</config>
