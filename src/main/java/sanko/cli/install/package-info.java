/** Adds Sanko to a running Solr, and takes it out again. */
@NullMarked
package sanko.cli.install;

import org.jspecify.annotations.NullMarked;
