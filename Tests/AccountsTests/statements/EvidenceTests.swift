import Testing

@testable import Accounts

/// Files that read without a flaw, and yet would be wrong if taken as they stand.
struct EvidenceTests {
    let home: Household

    init() async throws { home = try await .withAccounts() }

    @Test func namelessRowsThatAreSumsAreBalancesButNamedOnesStay() throws {
        let body = "2026-03-02,A,-4\n2026-03-03,B,9\n2026-03-04,C,-1"
        #expect(
            try read(
                csv("2026-03-01,,50", body, "2026-03-31,,-5", "2026-03-31,,9", "2026-03-31,,54")
            ).payees == [
                "A", "B", "C",
            ]
        )
        #expect(try read(csv("2026-03-01,,50", body, "2026-03-31,,54")).payees == ["A", "B", "C"])
        #expect(try read(csv("2026-03-01,,50", body, "2026-03-31,Total,54")).rows.count == 4)
        #expect(try read("Account,2026-03-31,,54.00\n" + body).payees == ["A", "B", "C"])
        #expect(try read(csv(body, "2026-03-31,D,-5")).rows.count == 4)
    }

    @Test(arguments: ["2,500.00,", "-1,234.56", "4,20,"])
    func anAmountCutAtItsCommaIsNoticedBeforeAnEmptyColumn(cells: String) throws {
        let file = "Date,Text,Amount,Note\n2026-03-01,A,-4.20,\n2026-03-02,B,\(cells)"
        #expect(try read(file).reasons[3] == .unreadable(.columns))
    }

    @Test func aFeeThatNoBalanceExplainsIsQuestioned() async throws {
        let file = "Date,Text,Amount,Fee\n2026-03-01,Cash,-100,2"
        let answers = try await home.question(about: file)
        #expect(try answers.map { try read(file, $0).amounts } == [[-10200], [-10000]])
    }

    @Test func unknownWordsForTheDirectionAreQuestionedOnce() async throws {
        let head = "Date,Text,Amount,T/J\n"
        let file = head + "2026-03-01,Shop,4,T\n2026-03-02,Wages,9,J"
        #expect(
            try await home.question(about: file) == [
                .moneyOut("T"), .moneyOut("J"), .moneyOut("none"),
            ]
        )
        #expect(try await home.import(file, .moneyOut("t")).total == dollars(500))
        #expect(try await home.import(head + "2026-03-03,Bus,2,T").total == dollars(-200))
    }

    @Test func aNegativeRefundAmongPositiveRowsIsQuestioned() async throws {
        let file = csv(
            "2026-03-01,A,4",
            "2026-03-02,B,5",
            "2026-03-03,C,6",
            "2026-03-04,Shop refund,-1"
        )
        #expect(try await home.question(about: file) == [.invert(true), .invert(false)])
    }

    @Test func asManyEnteredRowsAsPossibleAreMatched() async throws {
        for day in ["2026-03-02", "2026-03-06"] { try await home.add("-15", on: day) }
        #expect(
            try await home.import(csv("2026-03-05,A,-15", "2026-03-10,B,-15", "2026-03-10,C,-15"))
                .matched == 2
        )
    }

    @Test func anotherAccountsDatesStillProveTheOrder() throws {
        let file = "Date,Account,Amount\n01/03/2026,Mine,-1\n19/03/2026,Yours,-1"
        #expect(try read(file, .sourceAccount("Mine")).isSettled)
    }

    @Test func warnsOfGarbledPayees() throws {
        #expect(try read(csv("2026-03-01,ƒZƒuƒ“,-1")).warnings == [.garbled])
    }
}
