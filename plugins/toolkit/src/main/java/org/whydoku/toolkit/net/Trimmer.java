package org.whydoku.toolkit.net;
