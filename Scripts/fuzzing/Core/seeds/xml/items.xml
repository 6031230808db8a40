<?xml version="1.0"?>
<n:list xmlns:n="urn:n"><item id="1">a &amp; b<![CDATA[<c>]]></item><!-- d --><e/></n:list>
