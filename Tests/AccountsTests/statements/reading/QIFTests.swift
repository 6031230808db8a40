import Testing

@testable import Accounts

struct QIFTests {
    @Test func readsCategoriesAndTheSplitsThatAddUp() throws {
        let statement = try read(
            """
            !Type:Cat
            NFood
            DThings to eat
            ^
            !Type:Bank
            D3/ 1'26
            T-1,010.00
            PMarket
            SFood
            $-1,000.00
            SHome
            $-10.00
            ^
            D3/13'26
            U-5.00
            PBus
            LTravel
            SOdd
            $-1.00
            """
        )

        #expect(statement.dates == ["2026-03-01", "2026-03-13"])
        #expect(statement.amounts == [-101_000, -500])
        #expect(statement.rows.map { $0.splits.map(\.category) } == [["Food", "Home"], []])
        #expect(statement.rows.last?.category == "Travel")
        #expect(statement.warnings == [.splitsDropped(line: 14)])
    }

    @Test func keepsAccountsApart() throws {
        let blocks = ["Cash", "Visa"].map { name in
            "!Account\nN\(name)\n^\n!Type:Bank\nD2026-03-01\nT-1\nP\(name) shop\n^\n"
        }
        let file = blocks.joined()

        #expect(
            try read(file).offeredAnswers == [[.sourceAccount("Cash"), .sourceAccount("Visa")]]
        )
        #expect(try read(file, .sourceAccount("visa")).payees == ["Visa shop"])
    }
}
