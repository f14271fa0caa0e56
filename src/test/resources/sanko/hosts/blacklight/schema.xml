<?xml version="1.0" encoding="UTF-8"?>
<!-- Like Blacklight and Hyrax: unstored text, and suffixes that are copied into search. -->
<schema name="blacklight" version="1.6">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long"/>
  <field name="all_text_timv" type="text" stored="false" multiValued="true"/>
  <field name="suggest" type="text" stored="false" multiValued="true"/>
  <dynamicField name="*_ssim" type="string" multiValued="true"/>
  <dynamicField name="*_tesim" type="text" multiValued="true"/>
  <copyField source="*_tesim" dest="suggest"/>
  <copyField source="*_ssim" dest="suggest"/>
  <copyField source="*_tesim" dest="all_text_timv" maxChars="3000"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
</schema>
