import TestSupport
import Testing

@testable import Accounts

/// Rows that do not add up to a file's balances, because the file or the reading is wrong.
struct BalanceQuestionTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts(.fake)
    }

    @Test(arguments: ["-9.00", "1.00"])
    func theRunningBalanceOverrulesTheHeadings(other: String) throws {
        let isFee = other == "1.00"
        let statement = try read(
            """
            Date,Payee,Amount,Muu,Balance
            2026-03-13,Tea,-1.00,\(isFee ? "" : "-1.00"),49.00
            2026-03-14,Inn,-8.00,\(other),40.00
            2026-03-15,Bus,-2.00,\(isFee ? "" : "-2.00"),38.00
            """
        )

        #expect(statement.amounts == [-100, -900, -200])
        #expect(statement.isSettled)
    }

    @Test func anotherColumnThatAddsUpIsOffered() async throws {
        let file = """
            Date,Payee,Amount,Veloitus
            ,Opening balance,50.00,
            2026-03-13,Tea,-1.00,-1.00
            2026-03-14,Inn,-8.00,-9.50
            ,Closing balance,39.50,
            """

        let answers = try await home.question(about: file)

        #expect(answers.map(\.option) == ["--columns amount=4", "--ignore-balance"])
        #expect(try await home.import(file, answers[0]).warnings.isEmpty)
    }

    @Test func aRowThatDoesNotFitIsLeftOutOnlyWhereItDoesNotFit() async throws {
        let start = "Date,Payee,Amount,Balance\n2026-03-13,Tea,-1,49\n2026-03-14,Bus,-2,47\n"
        let misfit = start + "2026-03-15,Inn,-8,47"

        let answers = try await home.question(about: misfit)
        try await home.import(misfit, try #require(answers.first))
        #expect(answers.map(\.option) == ["--words inn=skip", "--ignore-balance"])
        #expect(try await home.payeesOldestFirst() == ["Tea", "Bus"])

        try await home.import(start + "2026-03-16,Inn,-7,40")
        #expect(try await home.payeesOldestFirst() == ["Tea", "Bus", "Inn"])
    }

    @Test func theBalanceProvesTheDecimalMark() async throws {
        let file =
            "Date;Payee;Amount;Balance\n2026-03-13;Pay;2.000;2.500\n2026-03-14;Inn;-800;1.700"

        try await home.import(file)

        #expect(try await home.rows().map(\.amount) == [dollars(-80_000), dollars(200_000)])
    }

    @Test func aStatementWithPeriodsGetsTheSameQuestion() async throws {
        let file = ":25:42\n:60F:C260301USD9,\n:61:260301D1,NTRF\n:86:Tea\n:62F:C260301USD5,"

        #expect(try await home.question(about: file) == [.ignoreBalance])
        #expect(try await home.import(file, .ignoreBalance).imported == 1)
    }

    @Test(arguments: [
        ["date=1", "amount=3", "date=1,amount=3"],
        ["amount=3", "debit=4,credit=5", "debit=4,credit=5"],
        ["debit=4,credit=5,fee=0", "amount=3,balance=0", "amount=3,fee=0,balance=0"],
        ["payee=2,note=3", "payee=3", "payee=3"],
    ])
    func aLaterChoiceOfColumnsIsAddedToAnEarlierOne(choices: [String]) throws {
        let earlier = try ColumnChoice(typed: choices[0])

        #expect(earlier.changed(by: try ColumnChoice(typed: choices[1])).description == choices[2])
    }

    @MainActor
    @Test func theAnswersToTwoQuestionsOnOneTopicAreBothTaken() async throws {
        let app = try TestApp(AccountsFeature.self)
        let text = """
            Date,Payee,Amount,Status
            2026-03-13,Tea,-1.00,Completed
            2026-03-14,Inn,-5.00,Varaus
            2026-03-15,Bus,-2.00,Maksettu
            """
        let path = try app.folder.write("march.csv", text)
        try await app.run("open", "Bank")

        try await app.run(
            "import",
            path,
            "--account=Bank",
            "--words=varaus=skip",
            "--words=maksettu=keep"
        )

        #expect(try await app.storedRows().map(\.payee) == ["Bus", "Tea"])
    }
}
