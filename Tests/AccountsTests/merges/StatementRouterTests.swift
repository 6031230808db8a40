import Testing

@testable import Accounts

struct StatementRouterTests {
    let accounts: [Account]

    init() throws {
        let today = try day("2026-03-14")
        accounts = zip(1..., ["Amex", "Mortgage", "Savings"]).map { id, name in
            Account(id: id, name: name, kind: .checking, opening: dollars(0), openedOn: today)
        }
    }

    @Test func aLayoutThatOneAccountHadGoesThere() throws {
        let router = try router([1: file("january.csv")])

        #expect(try router.routing(of: file("february.csv")) == .account("Amex"))
    }

    @Test func theNameDecidesBetweenAccountsThatShareALayout() throws {
        let router = try router([
            1: file("Card1111_20260131.csv"), 2: file("Card7777_20260131.csv"),
        ])

        #expect(try router.routing(of: file("x/Card7777_20260228 (1).csv")) == .account("Mortgage"))
        #expect(
            try router.routing(of: file("export.csv"))
                == .unknown(candidates: ["Amex", "Mortgage", "Savings"])
        )
    }

    @Test func aFileThatIsNamedForAnotherAccountIsAskedAbout() throws {
        let router = try router([1: file("amex-01.csv")])

        #expect(
            try router.routing(of: file("mortgage-01.csv"))
                == .unknown(candidates: ["Mortgage", "Amex", "Savings"])
        )
    }

    @Test func anAccountNumberComesBeforeTheLayoutAndTheName() throws {
        let router = try router([3: file("a.ofx", number: "4411")])

        #expect(try router.routing(of: file("amex.ofx", number: "4411")) == .account("Savings"))
        #expect(try router.routing(of: file("a.ofx", number: "9000")) != .account("Savings"))
    }

    private func router(_ files: [Account.ID: StatementFile]) -> StatementRouter {
        let sources = files.map { id, file in KnownSource(accountID: id, signature: file.signature)
        }
        return StatementRouter(accounts: accounts, sources: sources)
    }

    private func file(_ name: String, number: String? = nil) throws -> StatementFile {
        var file = try statementFile("Date,Description,Amount\n2026-03-01,Shop,-1.00\n")
        file.name = name
        file.accountNumber = number
        return file
    }
}
