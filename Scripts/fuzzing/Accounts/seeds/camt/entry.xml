<BkToCstmrStmt><Stmt><Bal><Tp><Cd>OPBD</Cd></Tp><Amt>9</Amt></Bal><Bal><Tp><Cd>CLBD</Cd></Tp>
<Amt>7.5</Amt></Bal><Ntry><Amt Ccy="USD">1.5</Amt><CdtDbtInd>DBIT</CdtDbtInd><RvslInd>1</RvslInd>
<ValDt><Dt>2026-01-13</Dt></ValDt><TxDtls/></Ntry></Stmt></BkToCstmrStmt>
