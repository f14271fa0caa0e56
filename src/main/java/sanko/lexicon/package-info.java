/** What a model knows of words: dictionaries, keywords and embedding clusters, all hashed. */
@NullMarked
package sanko.lexicon;

import org.jspecify.annotations.NullMarked;
