/** The classes that an operator names in a schema and in solrconfig.xml. */
@NullMarked
package sanko.solr;

import org.jspecify.annotations.NullMarked;
