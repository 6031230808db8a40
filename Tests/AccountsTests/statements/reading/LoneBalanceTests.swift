import Testing

@testable import Accounts

/// An opening or a closing balance that is written like a transaction, under an unknown name.
struct LoneBalanceTests {
    let purchases = ["2026-03-14,Tea,-4.20", "2026-03-16,Bus,-2.00", "2026-03-20,Soup,-6.00"]

    @Test(arguments: [
        "2026-03-01,Tilin alku,820.15",
        "2026-03-31,Tilin loppu,820.15",
        "2026-03-09,POČETNO STANJE,800.00",
        "2026-03-01,Tilin alku,-820.15",
        "2026-03-31,TILIN LOPPU,-820.15",
        "2026-03-31,Tilin Loppu,2150.37",
        "2026-03-31,New Balance,-80.15",
        "2026-03-31,01234 056789X,36.55",
        "2026-03-31,,-36.55",
    ])
    func aRowThatLooksLikeOneIsAskedAbout(row: String) throws {
        let file = csv(rows: (purchases + [row]).sorted())

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.map { try read(file, $0).rows.count } == [3, 4])
        #expect(try read(file, answers[0]).payees == ["Tea", "Bus", "Soup"])
    }

    @Test(arguments: [
        "2026-03-01,Acme Payroll,2150.37",
        "2026-03-01,Monthly wages,2000.00",
        "2026-03-31,Interest paid,0.42",
        "2026-03-31,Balance transfer,500.00",
        "2026-03-25,New Balance,-80.15",
        "2026-03-01,Corner shop,-42.17",
        "2026-03-01,Monthly rent,-850.50",
    ])
    func anOrdinaryRowIsNot(row: String) throws {
        #expect(try read(csv(rows: (purchases + [row]).sorted())).isSettled)
    }

    @Test func oneBesideASingleTransactionIsAskedAbout() throws {
        let file = csv(rows: ["2026-03-01,Sākuma atlikums,255.95", "2026-03-14,Tea,-4.20"])

        let answer = try #require(try read(file).offeredAnswers.first?.first)

        #expect(try read(file, answer).payees == ["Tea"])
    }

    @Test func aPayeeOfTwoTextsCanBeAnsweredAbout() throws {
        let file = """
            2026-03-01,Tilin,alku,820.15
            2026-03-14,Osto,Kahvila,-4.20
            2026-03-16,Lasku,Vesi,-2.00
            """

        let answer = try #require(try read(file).offeredAnswers.first?.first)

        #expect(try read(file, answer).amounts == [-420, -200])
        #expect(try read(file, answer).unusedAnswers.isEmpty)
    }

    @Test func anOpeningBalanceInBothColumnsIsAskedAbout() throws {
        let file = """
            Date,Text,Amount,Balance
            2026-03-01,ALKU,50.15,50.15
            2026-03-13,Tea,-1.00,49.15
            2026-03-14,Bus,-2.00,47.15
            """

        #expect(try read(file).offeredAnswers.first?.map(\.text) == ["alku=skip", "alku=keep"])
    }

    @Test(arguments: ["47.00", ""])
    func theRunningBalanceProvesAClosingOne(lastCell: String) throws {
        let statement = try read(
            """
            Date,Text,Amount,Balance
            2026-03-13,Tea,-1.00,49.00
            2026-03-14,Bus,-2.00,47.00
            2026-03-20,LOPPU,47.00,\(lastCell)
            """
        )

        #expect(statement.payees == ["Tea", "Bus"])
        #expect(statement.isSettled)
        #expect(statement.warnings.isEmpty)
    }
}
