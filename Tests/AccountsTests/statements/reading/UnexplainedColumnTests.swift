import Testing

@testable import Accounts

/// Columns whose headings are unknown, and that could change the books.
struct UnexplainedColumnTests {
    let home: Household
    let statuses = """
        Date,Payee,Amount,Tila
        2026-03-13,Tea,-1.00,Kirjattu
        2026-03-14,Hotel,-5.00,Varaus
        2026-03-15,Wages,9.00,Kirjattu
        """

    init() async throws {
        home = try await .withAccounts(.fake)
    }

    @Test func currencyCodesCountUnderAnyHeading() throws {
        let file = "Date,Payee,Amount,Raha\n2026-03-13,Tea,-1.00,USD\n2026-03-14,Inn,-5.00,CHF"

        #expect(try read(file).reasons[3] == .unreadable(.currency("CHF")))
    }

    @Test func codesThatMayBelongToAnotherAmountAreAskedAbout() throws {
        let file = """
            Date,Payee,Amount,Raha,Erä
            2026-03-13,Tea,-1.00,USD,1.00
            2026-03-14,Inn,-5.00,CHF,4.50
            """

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.map { try read(file, $0).amounts } == [[-100, -500], [-100]])
    }

    @Test func theConvertedAmountNeedsNoKnownHeading() throws {
        let file = """
            Date,Payee,Amount,Currency,Veloitus
            2026-03-13,Tea,-1.00,USD,-1.00
            2026-03-14,Inn,-5.00,CHF,-5.50
            """

        #expect(try read(file).amounts == [-100, -550])
    }

    @Test func aLongIdIsNoAmountWhateverItsHeading() throws {
        let file = """
            Date,Payee,Debitor,Withdrawn,Credit
            2026-03-13,Tea,202603130000001,1.00,
            2026-03-14,Wages,202603140000001,,9.00
            """

        #expect(try read(file).amounts == [-100, 900])
    }

    @Test func oneKnownSideShowsTheOther() throws {
        let file = "Date,Payee,Otto,Credit\n2026-03-13,Tea,1.00,\n2026-03-14,Wages,,9.00"

        #expect(try read(file).amounts == [-100, 900])
    }

    @Test func aSmallUnknownAmountMayBeAFee() throws {
        let file = "Date,Payee,Amount,Palkkio\n2026-03-13,Cash,-100.00,2.00"

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.map { try read(file, $0).amounts } == [[-10000], [-10200]])
    }

    @Test func aSignedAmountThatContradictsTheSidesIsAskedAbout() throws {
        let file = "date,text,amount,credit,debit\n2026-03-13,Tea,-1,1,\n2026-03-14,Pay,9,,9"

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.map { try read(file, $0).amounts } == [[-100, 900], [100, -900]])
    }

    @Test func anUnknownStatusIsAskedAboutWithItsOwnRows() async throws {
        let result = try await home.importResult(of: statuses, ImportRequest(account: "Bank"))

        guard case .needsAnswer(let question) = result else { throw ImportStopped(result: result) }
        #expect(question.choices.map(\.answer.text) == ["varaus=skip", "varaus=keep"])
        #expect(question.choices.map { $0.preview.map(\.payee) } == [[], ["Hotel"]])
        #expect(question.choices.map(\.tally?.total) == [dollars(800), dollars(300)])
    }

    @Test func aWordIsRememberedAndANewOneIsAskedAbout() async throws {
        try await home.import(statuses, .words(WordMeanings(typed: "Varaus=skip")))
        let next = statuses + "\n2026-03-16,Bus,-2.00,Kirjattu\n2026-03-17,Shoes,-8.00,Hylätty"

        let answers = try await home.question(about: next)

        #expect(try await home.payeesOldestFirst() == ["Tea", "Wages"])
        #expect(answers.map(\.text) == ["hylätty=skip;varaus=skip", "hylätty=keep;varaus=skip"])
    }

    @Test func aFirstUnknownStatusFarDownTheFileIsAskedAboutToo() throws {
        let usual = String(repeating: "2026-03-13,Tea,-1.00,Kirjattu\n", count: 1200)
        let file = "Date,Payee,Amount,Tila\n" + usual + "2026-03-14,Hotel,-5.00,Varaus"

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.map { try read(file, $0).rows.count } == [1200, 1201])
    }

    @Test func aThirdDirectionGetsAQuestionOfItsOwn() throws {
        let file = """
            Date,Payee,Amount,Suunta
            2026-03-13,Tea,1.00,Meno
            2026-03-14,Wages,9.00,Tulo
            2026-03-15,Savings,5.00,Siirto
            2026-03-16,Bus,2.00,Meno
            """
        let meanings = StatementAnswer.words(try WordMeanings(typed: "tulo=in;siirto=skip"))

        #expect(try read(file).offeredAnswers.first?.contains(.moneyOut("Meno")) == true)
        #expect(try read(file, .moneyOut("Meno")).offeredAnswers.first?.contains(meanings) == true)
        #expect(try read(file, .moneyOut("Meno"), meanings).amounts == [-100, 900, -200])
    }

    @Test func rowsThatAreAllPositiveAreAskedAbout() async throws {
        let file = csv("2026-03-13,Tea,1.00", "2026-03-14,Bus,2.00", "2026-03-15,Soup,3.00")

        #expect(try await home.question(about: file) == [.invert(true), .invert(false)])
    }

    @Test(arguments: [
        StatementAnswer.sourceAccount("7"),
        .moneyOut("Meno"),
        .words(try WordMeanings(typed: "varaus=skip")),
    ])
    func anAnswerThatFitsNothingIsAFailure(answer: StatementAnswer) async {
        await #expect(throws: AccountsError.statement(.answerFitsNothing(answer))) {
            try await home.import(csv("2026-03-13,Tea,-1.00"), answer)
        }
    }

    @Test func aFileWithoutRowsIsAFailure() async {
        let problem = StatementProblem.noRows(skipped: [SkippedLine(line: 1, reason: .header)])

        await #expect(throws: AccountsError.statement(problem)) { try await home.import(csv()) }
    }
}
