<?xml version="1.0" encoding="UTF-8"?>
<!-- Like VuFind: the text is indexed but not stored. -->
<schema name="vufind" version="1.6">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long"/>
  <field name="title" type="text"/>
  <field name="author" type="text" multiValued="true"/>
  <field name="publishDate" type="string" multiValued="true"/>
  <field name="container_title" type="text"/>
  <field name="container_volume" type="text"/>
  <field name="container_start_page" type="text"/>
  <field name="fulltext" type="text" stored="false"/>
  <field name="format" type="string" multiValued="true"/>
  <field name="allfields" type="text" stored="false" multiValued="true"/>
  <dynamicField name="*_str_mv" type="string" multiValued="true"/>
  <copyField source="format" dest="allfields"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
</schema>
