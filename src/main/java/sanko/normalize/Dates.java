package sanko.normalize;

import java.time.Month;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;

/** Reads a printed date. Of a range it takes the start. */
public final class Dates {
  private static final Keywords[] MONTHS = {
    new Keywords(
        "january jan januar janner janvier janv enero ene janeiro gennaio gen januari января"),
    new Keywords(
        "february feb febr februar fevrier fev fevr febrero fevereiro febbraio februari февраля"),
    new Keywords("march mar marz mrz mars marzo marco maart марта"),
    new Keywords("april apr avril avr abril abr aprile апреля"),
    new Keywords("may mai mayo maio maggio mag mei мая"),
    new Keywords("june jun juni juin junio junho giugno giu июня"),
    new Keywords("july jul juli juillet juil julio julho luglio lug июля"),
    new Keywords("august aug aout agosto ago augustus августа"),
    new Keywords("september sep sept septembre septiembre setembro set settembre сентября"),
    new Keywords("october oct oktober okt octobre octubre outubro out ottobre ott октября"),
    new Keywords("november nov novembre noviembre novembro ноября"),
    new Keywords("december dec dezember dez decembre diciembre dic dezembro dicembre декабря")
  };

  /** Each era's name, and the Gregorian year before its first. */
  private static final String[] ERAS = {"明治", "大正", "昭和", "平成", "令和", "民国", "民國"};

  private static final int[] ERA_OFFSETS = {1867, 1911, 1925, 1988, 2018, 1911, 1911};
  private static final String ERA_INITIALS = "明大昭平令";

  private Dates() {}

  /** The date in a text, or {@link Issued#UNKNOWN}. */
  public static Issued parse(String printed) {
    return parse(printed, 0);
  }

  /** Reads a date that may lack its year, such as "Jan. 23". */
  static Issued parse(String printed, int defaultYear) {
    String text = withGregorianYear(Numerals.clean(printed));
    int year = 0;
    int month = 0;
    List<Integer> before = new ArrayList<>(2);
    List<Integer> after = new ArrayList<>(2);
    for (int at = 0; at < text.length(); ) {
      int digits = Text.digitsEnd(text, at);
      int end = digits > at ? digits : Math.max(Text.wordEnd(text, at), at + 1);
      if (digits - at == 4 && year == 0) {
        year = plausibleYear(Integer.parseInt(text, at, end, 10));
      } else if (digits > at && digits - at <= 2) {
        (year == 0 ? before : after).add(Integer.parseInt(text, at, end, 10));
      } else if (digits == at && month == 0 && end - at > 2) {
        month = month(text.substring(at, end));
      }
      at = end;
    }
    year = year == 0 ? defaultYear : year;
    if (month > 0) {
      List<Integer> days = before.isEmpty() ? after : before;
      return checked(year, month, days.isEmpty() ? 0 : days.get(0));
    }
    return numeric(text, year, before, after);
  }

  private static Issued numeric(String text, int year, List<Integer> before, List<Integer> after) {
    if (before.size() == 1 && after.isEmpty() && text.indexOf('/') > 0) {
      return checked(year, before.get(0), 0);
    } else if (before.size() == 2) {
      // 03/04/2010 is March to some and April to others; with full stops the day comes first.
      int first = before.get(0);
      int second = before.get(1);
      if (first > 12 || first == second || (text.indexOf('/') < 0 && text.indexOf('-') < 0)) {
        return checked(year, second, first);
      }
      return second > 12 ? checked(year, first, second) : new Issued(year, 0, 0);
    }
    // 2003-04 and 2003/04 are two years.
    boolean years = after.size() == 1 && after.get(0) == (year + 1) % 100 && !text.contains("月");
    return after.isEmpty() || (years && text.indexOf('.') != 4)
        ? new Issued(year, 0, 0)
        : checked(year, after.get(0), after.size() > 1 ? after.get(1) : 0);
  }

  private static Issued checked(int year, int month, int day) {
    if (month < 1 || month > 12) {
      return new Issued(year, 0, 0);
    }
    return new Issued(year, month, day <= Month.of(month).length(Year.isLeap(year)) ? day : 0);
  }

  private static int plausibleYear(int number) {
    return number >= 1000 && number < 2100 ? number : 0;
  }

  /** The number of a month's name or abbreviation, or 0. */
  public static int month(String word) {
    for (int i = 0; i < MONTHS.length; i++) {
      if (MONTHS[i].contains(word)) {
        return i + 1;
      }
    }
    return 0;
  }

  private static String withGregorianYear(String text) {
    if (text.length() == 4 && Text.isNumber(text)) {
      return text;
    }
    for (int era = 0; era < ERAS.length; era++) {
      int start = text.indexOf(ERAS[era]);
      int from = start + 2;
      if (start < 0 && era < ERA_INITIALS.length()) {
        start = text.indexOf(ERA_INITIALS.charAt(era));
        from = start + 1;
      }
      from += Text.charAt(text, from) == ' ' ? 1 : 0;
      boolean first = Text.charAt(text, from) == '元';
      int end = first ? from + 1 : Text.digitsEnd(text, from);
      if (start >= 0 && end > from && end - from <= 3) {
        int year = ERA_OFFSETS[era] + (first ? 1 : Integer.parseInt(text, from, end, 10));
        return year + text.substring(end);
      }
    }
    return text;
  }
}
