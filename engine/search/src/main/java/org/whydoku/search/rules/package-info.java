/**
 * A geometry's constraints in the form in which search uses them: rules that narrow candidates, and say why. Nothing
 * here knows a kind of constraint; it all comes from diagrams, their equations, and peers.
 */
@NullMarked
package org.whydoku.search.rules;

import org.jspecify.annotations.NullMarked;
