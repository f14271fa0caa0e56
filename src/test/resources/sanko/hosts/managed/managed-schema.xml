<?xml version="1.0" encoding="UTF-8"?>
<!-- A managed schema with nested documents, a catch-all copy and an unstored field. -->
<schema name="managed" version="1.6">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="_root_" type="string" stored="false"/>
  <field name="notes" type="text" stored="false"/>
  <field name="everything" type="text" stored="false" multiValued="true"/>
  <dynamicField name="*" type="text" multiValued="true"/>
  <copyField source="*" dest="everything" maxChars="900"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
</schema>
