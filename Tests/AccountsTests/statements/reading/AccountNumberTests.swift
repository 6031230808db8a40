import Testing

@testable import Accounts

/// The number that sends a file to the account that had it before.
struct AccountNumberTests {
    static let number = "XX02120300000000202051"
    static let table = csv("2026-03-13,Tea,-1.00")

    @Test(arguments: [
        "Tili,XX02 1203 0000 0000 2020 51\n\(table)",
        "Account number:,\(number)\n\(table)",
        "IBAN,Date,Payee,Amount\n\(number),2026-03-13,Tea,-1.00",
        "\(number),2026-03-13,Tea,-1.00\n\(number),2026-03-14,Bus,-2.00",
        ":25:\(number)\n:61:260301D1,NTRF",
        """
        <Document><BkToCstmrStmt><Stmt><Acct><Id><IBAN>\(number)</IBAN></Id></Acct></Stmt>
        </BkToCstmrStmt></Document>
        """,
    ])
    func everyFormatGivesIt(text: String) throws {
        #expect(try statementFile(text).accountNumber == Self.number)
    }

    @Test(arguments: [
        table,
        "Statement,20260331001\n\(table)",
        "Date,Payee,IBAN,Amount\n2026-03-13,Savings,\(number),-1.00",
        "Id,Date,Payee,Amount\n123456789012,2026-03-13,Tea,-1.00",
    ])
    func anotherNumberIsNotTakenForIt(text: String) throws {
        #expect(try statementFile(text).accountNumber == nil)
    }
}
