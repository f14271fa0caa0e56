package sanko.normalize;

import java.util.List;
import sanko.normalize.NamePart.Joint;
import sanko.text.Chars;

/** Tells organisations from people, and keeps their names whole across "and" and commas. */
final class Organisations {
  /** Words that are never a person's name. */
  static final Keywords NAMED =
      new Keywords(
          "academy administration agency alliance assembly association authority bureau coalition"
              + " collab collaboration collaborations collaborative collaborators college commission"
              + " committee community company conference congress consortium consultation contributors corp"
              + " corporation department dept developers directorate division federation force forum"
              + " foundation gmbh government group inc initiative inst institut institute institutes"
              + " institution international investigators laboratories laboratory llc ltd ministry"
              + " museum national nations network organisation organization panel parliament"
              + " partnership program programme project research secretariat services society"
              + " statistics study subcommittee survey systems team technologies university"
              + " arbeitsgruppe arbeitskreis bundesagentur bundesamt bundesanstalt bundesinstitut"
              + " bundesministerium bundesregierung bundestag gesellschaft kommission ministerium"
              + " stiftung universitat verband verein agence comite conseil ministere societe"
              + " universite agencia asociacion associacao comision comissao conselho consejo"
              + " fundacao fundacion instituto ministerio organizacao organizacion secretaria"
              + " sociedad sociedade universidad universidade associazione istituto ministero"
              + " universita институт министерство");

  /** Words that mark an organisation unless the rest looks like a person, as in "Randolph Bank". */
  private static final Keywords LIKELY =
      new Keywords(
          "bank board center centers centre centres council fund health hospital league library"
              + " office press school service trust union united of for on the fur pour");

  private static final Keywords OPENINGS = new Keywords("for on behalf of the");

  private static final String[] CJK_WORDS = {
    "学会", "學會", "協会", "协会", "委員会", "委员会", "研究", "大学", "大學", "会社", "公司", "機構", "法人", "財団", "図書館",
    "博物館", "センター", "グループ", "チーム", "プロジェクト", "新聞", "銀行", "政府", "会議", "連盟", "学科", "学院", "編集部", "中心",
    "国务院", "中华", "학회", "연구", "협회", "위원회", "대학", "공사", "공단"
  };
  private static final String CJK_ENDINGS = "省庁局府会院所部課室社県市館署厅団청부원";

  private Organisations() {}

  static boolean isCjk(String piece) {
    boolean korean = piece.charAt(0) >= '가';
    boolean ending = CJK_ENDINGS.indexOf(Text.last(piece)) >= 0 && piece.indexOf(' ') < 0;
    return Text.containsAny(piece, CJK_WORDS)
        || (piece.length() > 7 && piece.indexOf(' ') < 0 && Text.has(piece, Chars.KANJI))
        || (ending && piece.length() > (korean ? 3 : 2) && !JapaneseNames.isKnown(piece));
  }

  static boolean isOne(NamePart part) {
    boolean likely = false;
    for (NameWord word : part.words) {
      if (NAMED.contains(word.hash())) {
        return part.words.size() > 1 || !word.is(NameWord.Kind.CAPITALS);
      }
      likely |= LIKELY.contains(word.hash());
    }
    int names = part.count(NameWord.Kind.NAME);
    return likely && names > 1 && (names > 2 || !part.first().isGivenName());
  }

  /** The index after the last part of the organisation that starts at an index, or that index. */
  static int end(List<NamePart> parts, int start) {
    int end = start;
    boolean found = false;
    for (int i = start; i < parts.size() && i < start + 8; i++) {
      NamePart part = parts.get(i);
      boolean named = isOne(part);
      boolean another = found && named && part.joint == Joint.AND && isComplete(parts.get(i - 1));
      if ((i > start && part.joint == Joint.BREAK) || another || (!named && !isFiller(parts, i))) {
        break;
      }
      found |= named;
      end = found ? i + 1 : end;
    }
    return end;
  }

  /** "World Bank" and "Bank of Japan" are whole names; "International Wheat" is not. */
  private static boolean isComplete(NamePart part) {
    long last = part.last().hash();
    return NAMED.contains(last)
        || LIKELY.contains(last)
        || part.words.stream().anyMatch(word -> word.text().equals("of"));
  }

  /** Whether a part is ordinary words, as "Food" in "Food and Agriculture Organization". */
  private static boolean isFiller(List<NamePart> parts, int index) {
    NamePart part = parts.get(index);
    boolean initialsFollow =
        index + 1 < parts.size()
            && parts.get(index + 1).joint == Joint.COMMA
            && parts.get(index + 1).isInitials();
    if (initialsFollow
        || !part.last().is(NameWord.Kind.NAME)
        || !part.first().is(NameWord.Kind.NAME)) {
      return false;
    }
    return !part.first().isGivenName()
        && (WordFlags.is(WordFlags.COMMON, part.last().text())
            || !WordFlags.is(WordFlags.FAMILY, part.last().text()))
        && (part.words.size() > 1
            || index == 0
            || isOne(parts.get(index - 1))
            || WordFlags.is(WordFlags.COMMON, part.last().text()));
  }

  /** The name, without "on behalf of the". */
  static Name name(String printed) {
    int start = 0;
    for (int end; (end = Text.wordEnd(printed, start)) < printed.length(); start = end + 1) {
      String word = printed.substring(start, end);
      if (!OPENINGS.contains(word) || word.equals("The")) {
        break;
      }
    }
    return Name.ofOrganisation(
        Hyphens.mend(Punctuation.trim(printed.substring(start)), WordFlags.COMMON));
  }
}
