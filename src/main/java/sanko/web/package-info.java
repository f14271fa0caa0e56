/** The local server: Jetty, an embedded Solr and the web page. */
@NullMarked
package sanko.web;

import org.jspecify.annotations.NullMarked;
