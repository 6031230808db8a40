<worksheet><row r="2"><c r="A2" s="1"><v>46095</v></c><c><is><t>Shop</t></is></c>
<c r="D2"><v>-4.2E0</v></c></row></worksheet>
