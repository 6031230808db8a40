import Testing

@testable import Accounts

/// Files that read without a flaw, and yet would be wrong if taken as they stand.
struct EvidenceTests {
    let home: Household
    /// Their money out is -5, their money in is 9, and they take a balance of 50 to 54.
    let threeRows = "2026-03-02,A,-4\n2026-03-03,B,9\n2026-03-04,C,-1"

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func namelessRowsThatAreSumsAreLeftOut() throws {
        let opening = "2026-03-01,,50"
        let closing = "2026-03-31,,54"
        let withSums = csv(opening, threeRows, "2026-03-31,,-5", "2026-03-31,,9", closing)

        #expect(try read(withSums).payees == ["A", "B", "C"])
        #expect(try read(csv(opening, threeRows, closing)).payees == ["A", "B", "C"])
    }

    @Test func aNamelessFirstRowStaysWhenATotalCountsItIn() throws {
        let file = csv("2026-03-01,,50", threeRows, "2026-03-31,Total,54")

        #expect(try read(file).rows.count == 4)
    }

    @Test func aNamedRowStaysEvenIfItIsASum() throws {
        #expect(try read(csv(threeRows, "2026-03-31,D,-5")).rows.count == 4)
    }

    @Test func aDatedTitleIsNoTransaction() throws {
        #expect(try read("Account,2026-03-31,,54.00\n" + threeRows).payees == ["A", "B", "C"])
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
        let header = "Date,Text,Amount,T/J\n"
        let file = header + "2026-03-01,Shop,4,T\n2026-03-02,Wages,9,J"

        let answers = try await home.question(about: file)
        let answered = try await home.import(file, .moneyOut("t"))
        let next = try await home.import(header + "2026-03-03,Bus,2,T")

        #expect(answers == [.moneyOut("T"), .moneyOut("J"), .moneyOut("none")])
        #expect(answered.total == dollars(500))
        #expect(next.total == dollars(-200))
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

    @Test func anotherAccountsDatesStillProveTheOrder() throws {
        let file = "Date,Account,Amount\n01/03/2026,Mine,-1\n19/03/2026,Yours,-1"

        #expect(try read(file, .sourceAccount("Mine")).isSettled)
    }

    @Test func warnsOfGarbledPayees() throws {
        #expect(try read(csv("2026-03-01,ƒZƒuƒ“,-1")).warnings == [.garbled])
    }
}
