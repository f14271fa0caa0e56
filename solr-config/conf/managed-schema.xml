<?xml version="1.0" encoding="UTF-8"?>
<schema name="library" version="1.7">
  <uniqueKey>id</uniqueKey>

  <!-- A document: its full text, and the metadata by which others cite it. -->
  <field name="id" type="string" required="true"/>
  <field name="text" type="text"/>
  <field name="title" type="text"/>
  <field name="authors" type="text" multiValued="true"/>
  <field name="year" type="int"/>
  <field name="journal" type="string"/>
  <field name="volume" type="string"/>
  <field name="issue" type="string"/>
  <field name="pages" type="string"/>
  <field name="doi" type="string"/>
  <!-- In place of text: the references, one a value. -->
  <field name="reference_list" type="string" multiValued="true" indexed="false" docValues="false"/>
  <!-- In the record of a file or a page: the id of the work that it belongs to. -->
  <field name="parent" type="string"/>

  <!-- Sanko's fields. docs/configuration.md describes each. -->
  <field name="ref_author" type="string" multiValued="true" stored="false"/>
  <field name="ref_title" type="text" multiValued="true"/>
  <field name="ref_journal" type="string" multiValued="true" stored="false"/>
  <field name="ref_volume" type="string" multiValued="true" stored="false"/>
  <field name="ref_year" type="int" multiValued="true" stored="false"/>
  <field name="ref_type" type="string" multiValued="true" stored="false"/>
  <field name="ref_doi" type="string" multiValued="true" stored="false"/>
  <field name="ref_count" type="int" stored="false"/>
  <field name="ref_status" type="string" stored="false"/>
  <field name="ref_model" type="string" stored="false"/>
  <field name="ref_data" type="sanko_references"/>
  <field name="ref_corrections" type="string" multiValued="true" indexed="false" stored="false" docValues="false"/>
  <!-- Neither indexed nor stored, here and in _version_, so that counts are updated in place. -->
  <field name="cited_by_count" type="int" indexed="false" stored="false"/>

  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="_root_" type="string" stored="false" docValues="false"/>
  <field name="_nest_path_" type="nest_path"/>

  <!-- For fields of your own, such as access_s. -->
  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_ss" type="string" multiValued="true"/>
  <dynamicField name="*_i" type="int"/>
  <dynamicField name="*_b" type="boolean"/>
  <dynamicField name="*_dt" type="date"/>
  <dynamicField name="*_t" type="text"/>

  <fieldType name="string" class="solr.StrField" sortMissingLast="true"/>
  <fieldType name="int" class="solr.IntPointField"/>
  <fieldType name="long" class="solr.LongPointField"/>
  <fieldType name="boolean" class="solr.BoolField"/>
  <fieldType name="date" class="solr.DatePointField"/>
  <fieldType name="nest_path" class="solr.NestPathField"/>
  <fieldType name="sanko_references" class="sanko.solr.ReferenceField"/>

  <!--
    Text in any language. Kanji and hiragana are indexed by the character, katakana and hangul by
    the pair, and a query word becomes a phrase of these. So a Japanese word is found wherever it
    occurs, in full or half width, whether or not a dictionary knows it.
  -->
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100" autoGeneratePhraseQueries="true">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="cjkWidth"/>
      <filter name="lowercase"/>
      <filter name="asciiFolding"/>
      <filter name="cjkBigram" han="false" hiragana="false"/>
    </analyzer>
  </fieldType>
</schema>
