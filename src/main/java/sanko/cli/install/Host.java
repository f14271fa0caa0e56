package sanko.cli.install;

import static sanko.solr.update.Input.AUTHORS;
import static sanko.solr.update.Input.DOI;
import static sanko.solr.update.Input.ISSUE;
import static sanko.solr.update.Input.JOURNAL;
import static sanko.solr.update.Input.PAGES;
import static sanko.solr.update.Input.TEXT;
import static sanko.solr.update.Input.TITLE;
import static sanko.solr.update.Input.VOLUME;
import static sanko.solr.update.Input.YEAR;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import sanko.cli.live.LiveSchema;
import sanko.solr.update.Input;

/** Applications that keep their index in Solr, and where each has its text and metadata. */
public enum Host {
  DSPACE,
  VUFIND,
  BLACKLIGHT,
  HYRAX,
  ISLANDORA;

  /** The processor's options, less any metadata field that this site's schema lacks. */
  public Map<String, String> options(LiveSchema schema) {
    Map<String, String> options = new LinkedHashMap<>();
    new EnumMap<>(fields())
        .forEach(
            (input, names) ->
                options.put(
                    input.option(),
                    Arrays.stream(names.split(","))
                        .filter(name -> input == TEXT || schema.field(name).isPresent())
                        .collect(Collectors.joining(","))));
    return options;
  }

  private Map<Input, String> fields() {
    return switch (this) {
      case DSPACE ->
          Map.of(
              TEXT, "fulltext",
              TITLE, "dc.title",
              AUTHORS, "dc.contributor.author,dc.creator",
              YEAR, "dc.date.issued",
              JOURNAL, "oaire.citation.title,dc.relation.ispartof",
              VOLUME, "oaire.citation.volume",
              ISSUE, "oaire.citation.issue",
              PAGES, "oaire.citation.startPage",
              DOI, "dc.identifier.doi,dc.identifier.uri");
      case VUFIND ->
          Map.of(
              TEXT, "fulltext",
              TITLE, "title",
              AUTHORS, "author,author2",
              YEAR, "publishDate",
              JOURNAL, "container_title",
              VOLUME, "container_volume",
              ISSUE, "container_issue",
              PAGES, "container_start_page",
              DOI, "doi_str_mv");
      case BLACKLIGHT, HYRAX ->
          Map.of(
              TEXT, "all_text_timv",
              TITLE, "title_tesim,title_tsim",
              AUTHORS, "creator_tesim,author_tsim",
              YEAR, "date_created_tesim,pub_date_ssim",
              JOURNAL, "source_tesim",
              DOI, "doi_ssim,identifier_tesim");
      case ISLANDORA ->
          Map.of(
              TEXT, "tm_*",
              TITLE, "tm_*_title,tm_title",
              AUTHORS, "sm_field_linked_agent_name",
              YEAR, "sm_field_edtf_date_issued,itm_edtf_year,sm_field_edtf_date_created",
              DOI, "sm_field_doi,sm_field_identifier");
    };
  }
}
