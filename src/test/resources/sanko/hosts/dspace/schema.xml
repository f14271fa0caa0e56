<?xml version="1.0" encoding="UTF-8"?>
<!-- Like DSpace: its own key, stored multi-valued text, and every field copied into search. -->
<schema name="dspace" version="1.6">
  <uniqueKey>search.uniqueid</uniqueKey>
  <field name="search.uniqueid" type="string" required="true"/>
  <field name="_version_" type="long"/>
  <field name="read" type="string" multiValued="true"/>
  <field name="fulltext" type="text" multiValued="true"/>
  <field name="search_text" type="text" stored="false" multiValued="true"/>
  <dynamicField name="*_keyword" type="string" multiValued="true"/>
  <dynamicField name="*" type="text" multiValued="true"/>
  <dynamicField name="ignored_*" type="string" indexed="false" stored="false"/>
  <copyField source="*" dest="search_text"/>
  <!-- The application adds the metadata to a_spell. -->
  <copyField source="fulltext" dest="a_spell"/>
  <copyField source="fulltext" dest="fulltext_hl" maxChars="50"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
</schema>
