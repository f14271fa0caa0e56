<?xml version="1.0" encoding="UTF-8"?>
<!-- Like Islandora: text in dynamic fields, and unknown fields silently ignored. -->
<schema name="islandora" version="1.6">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="_root_" type="string" stored="false"/>
  <dynamicField name="tm_*" type="text" multiValued="true"/>
  <dynamicField name="sm_*" type="string" multiValued="true"/>
  <dynamicField name="itm_*" type="long" multiValued="true"/>
  <dynamicField name="*" type="ignored"/>

  <fieldType name="ignored" class="solr.StrField" indexed="false" stored="false" multiValued="true"/>
  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
</schema>
