package sanko.link;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks past the ways in which one word is spelt, transliterated and mistyped. */
final class Spelling {
  private static final Map<Character, String> LATIN =
      table(
          "аa бb вv гg дd еe жzh зz иi кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ ыy ь"
              + " эe юyu яya іi єye ґg αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs τt υy"
              + " φf χch ψps ωo");
  private static final Map<Character, String> GREEK_NAMES =
      table(
          "αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi πpi ρrho"
              + " σsigma τtau φphi χchi ψpsi ωomega");
  private static final Map<Character, String> PLAIN_KANJI =
      table(
          "髙高 﨑崎 嵜崎 齋斉 斎斉 齊斉 邊辺 邉辺 澤沢 濱浜 濵浜 廣広 國国 學学 會会 眞真 櫻桜 瀧滝 龍竜 嶋島 德徳 惠恵 榮栄 藝芸 體体 經経 濟済 實実 舊旧 冨富");

  /** Pairs of what is written and what is kept, tried in order at each letter. */
  private static final String[] SOUNDS =
      ("shch s tsch t sch s tch t sh s zh z kh h ch t ts t tz t cz t ck k ph f th t ff v fu hu ae a oe o"
              + " ue u ou o x ks w v y i j i c t")
          .split(" ");

  private static final int ASCII = 128;

  /** For a sound's first and second letter, a bit for each sound that may have that letter. */
  private static final int[][] RULES = {rulesByLetter(0), rulesByLetter(1)};

  private Spelling() {}

  private static Map<Character, String> table(String entries) {
    Map<Character, String> table = new HashMap<>();
    for (String entry : entries.split(" ", -1)) {
      table.put(entry.charAt(0), entry.substring(1));
    }
    return table;
  }

  /** Spells out ligatures, Roman numerals, raised digits and half-width kana, which are rare. */
  static String expanded(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean compact =
          c >= '²'
              && (c <= '³'
                  || (c >= '⁰' && c <= '⑳')
                  || c == '\u3099'
                  || c == '\u309a'
                  || (c >= '\uf900' && c <= 'ﬆ')
                  || (c >= 'ｦ' && c <= 'ﾟ'));
      if (compact) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
      }
    }
    return text;
  }

  /** What to write for a folded letter of another script, or null to keep it. */
  static @Nullable String replacement(char letter) {
    return letter < 'α' ? null : (letter < '一' ? LATIN : PLAIN_KANJI).get(letter);
  }

  /** The name of a Greek letter, for where it stands alone as a symbol. */
  static @Nullable String greekName(char letter) {
    return isGreek(letter) ? GREEK_NAMES.get(letter) : null;
  }

  static boolean isGreek(char letter) {
    return letter >= 'α' && letter <= 'ω';
  }

  /** One form for Müller and Mueller, Ohta and Ōta, Tsuji and Tuji, Yuriev and Jurjeff. */
  static String skeleton(String folded) {
    char[] out = new char[2 * folded.length()];
    int length = 0;
    for (int at = 0; at < folded.length(); ) {
      int rule = ruleAt(folded, at);
      if (rule >= 0) {
        for (int i = 0; i < SOUNDS[rule + 1].length(); i++) {
          length = appendOnce(out, length, SOUNDS[rule + 1].charAt(i));
        }
        at += SOUNDS[rule].length();
      } else {
        length = lengthensVowel(folded, at) ? length : appendOnce(out, length, folded.charAt(at));
        at++;
      }
    }
    return new String(out, 0, length);
  }

  private static int ruleAt(String word, int at) {
    int rules =
        rulesFor(word.charAt(at), 0)
            & rulesFor(at + 1 < word.length() ? word.charAt(at + 1) : 0, 1);
    for (; rules != 0; rules &= rules - 1) {
      int rule = 2 * Integer.numberOfTrailingZeros(rules);
      if (word.startsWith(SOUNDS[rule], at)) {
        return rule;
      }
    }
    return -1;
  }

  private static int rulesFor(char letter, int position) {
    return RULES[position][letter < ASCII ? letter : 0];
  }

  private static int[] rulesByLetter(int position) {
    int[] rules = new int[ASCII];
    for (char letter = 0; letter < ASCII; letter++) {
      for (int rule = 0; rule < SOUNDS.length; rule += 2) {
        boolean fits = position >= SOUNDS[rule].length() || SOUNDS[rule].charAt(position) == letter;
        rules[letter] |= fits ? 1 << (rule / 2) : 0;
      }
    }
    return rules;
  }

  private static boolean lengthensVowel(String word, int at) {
    return word.charAt(at) == 'h'
        && word.startsWith("oh", at - 1)
        && (at + 1 == word.length() || "aeiou".indexOf(word.charAt(at + 1)) < 0);
  }

  /** Returns the new length. */
  private static int appendOnce(char[] out, int length, char c) {
    // Sergeyev is Sergeev.
    int end = c == 'e' && length > 0 && out[length - 1] == 'i' ? length - 1 : length;
    out[end] = c;
    return end > 0 && out[end - 1] == c ? end : end + 1;
  }

  /** Whether at most one letter was added, dropped, changed or swapped with the next. */
  static boolean isOneSlipApart(String a, String b) {
    int differing = Math.max(a.length(), b.length()) - commonEnds(a, b);
    if (differing != 2 || a.length() != b.length()) {
      return differing <= 1;
    }
    int at = commonStart(a, b);
    return a.charAt(at) == b.charAt(at + 1) && a.charAt(at + 1) == b.charAt(at);
  }

  /** How many letters the two share at their start and at their end. */
  static int commonEnds(String a, String b) {
    int head = commonStart(a, b);
    int tail = 0;
    while (head + tail < Math.min(a.length(), b.length())
        && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
      tail++;
    }
    return head + tail;
  }

  private static int commonStart(String a, String b) {
    int head = 0;
    while (head < Math.min(a.length(), b.length()) && a.charAt(head) == b.charAt(head)) {
      head++;
    }
    return head;
  }
}
