import Testing

@testable import Accounts

/// What a file's balances prove, whatever its words say.
struct BalanceArithmeticTests {
    @Test func aPendingRowCountsOnlyIfTheBalanceMoves() throws {
        let statement = try read(
            """
            Date,Name,Status,Amount,Balance
            2026-03-13,Radio,Completed,-5.50,4.50
            2026-03-14,Top-up,Pending,5.50,10.00
            2026-03-15,Hotel,Pending,-9.00,10.00
            2026-03-16,Ada,Completed,2.00,12.00
            """
        )

        #expect(statement.payees == ["Radio", "Top-up", "Ada"])
        #expect(statement.reasons[4] == .notPosted("Pending"))
        #expect(statement.warnings.isEmpty)
    }

    @Test func theClosingBalanceExplainsAnUnknownStatus() throws {
        let statement = try read(
            """
            Date,Name,Status,Amount
            ,Opening balance,,10.00
            2026-03-13,Tea,Completed,-1.00
            2026-03-14,Hotel,Varaus,-5.00
            ,Closing balance,,9.00
            """
        )

        #expect(statement.payees == ["Tea"])
        #expect(statement.isSettled)
    }

    @Test func aRowThatTheBalancePassesOverIsLeftOut() throws {
        let statement = try read(
            """
            Date,Name,Amount,Balance
            2026-03-13,Tea,-1.00,9.00
            2026-03-14,Hold,-5.00,9.00
            2026-03-15,Bus,-2.00,7.00
            """
        )

        #expect(statement.payees == ["Tea", "Bus"])
        #expect(statement.reasons[3] == .notInBalance)
    }

    @Test func aBalanceForTheWholeDayIsNoMismatch() throws {
        let statement = try read(
            """
            Date,Name,Amount,Balance
            2026-03-13,Tea,-1.00,9.00
            2026-03-14,Bus,-2.00,4.00
            2026-03-14,Soup,-3.00,4.00
            """
        )

        #expect(statement.amounts == [-100, -200, -300])
        #expect(statement.warnings.isEmpty)
    }

    @Test func aBalanceFromBeforeEachRowRaisesNoDoubtAboutTheSigns() throws {
        let statement = try read(
            """
            2026-03-13,Wages,10.00,50.00
            2026-03-14,Tea,60.00,-1.00
            2026-03-15,Bus,59.00,-2.00
            """
        )

        #expect(statement.amounts == [5000, -100, -200])
        #expect(statement.isSettled)
    }

    @Test func theBalanceExplainsThreeUnknownDirections() throws {
        let statement = try read(
            """
            Päivä,Saaja,Laji,Erä,Jäljellä
            2026-03-13,Kahvila,Osto,1.00,49.00
            2026-03-14,Firma,Palkka,9.00,58.00
            2026-03-15,Pankki,Kulu,2.00,56.00
            2026-03-16,Kauppa,Osto,3.00,53.00
            """
        )

        #expect(statement.amounts == [-100, 900, -200, -300])
        #expect(statement.isSettled)
    }

    @Test func theBalanceSignsEveryRowButTheOldest() throws {
        let file = """
            Date,Description,Amount,Balance
            2026-03-13,Tea,1.00,49.00
            2026-03-14,Wages,9.00,58.00
            2026-03-15,Bus,2.00,56.00
            """

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(answers.map(\.text) == ["tea=out", "tea=in"])
        #expect(try read(file, answers[0]).amounts == [-100, 900, -200])
    }

    @Test func balancesAndSumsNeedNoKnownName() throws {
        let statement = try read(
            """
            Date,Text,Amount,Balance
            2026-03-01,Alku,,50.00
            2026-03-13,Tea,-1.00,49.00
            2026-03-14,Wages,9.00,58.00
            ,Yhteensä,8.00,
            """
        )

        #expect(statement.payees == ["Tea", "Wages"])
        #expect(statement.reasons[5] == .summary)
        #expect(statement.offeredAnswers == [[.words(try WordMeanings(typed: "alku=skip"))]])
    }

    @Test func anOpeningBalanceAmongTheAmountsIsLeftOut() throws {
        let file = "Date,Text,Amount,Balance\n2026-03-01,Alku,50.00,\n2026-03-13,Tea,-1.00,49.00"

        #expect(try read(file).payees == ["Tea"])
    }

    @Test func aLastRowThatSumsTheOthersIsAskedAbout() throws {
        let file = csv(
            "2026-03-01,Alku,50",
            "2026-03-13,Tea,-4",
            "2026-03-14,Bus,-1",
            "2026-03-31,Loppu,45"
        )

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(answers.first?.text == "alku=skip;loppu=skip")
        #expect(try read(file, answers[0]).payees == ["Tea", "Bus"])
    }

    @Test func aLostAmountIsNoBalanceLine() throws {
        let statement = try read(
            """
            Date,Text,Amount,Balance
            2026-03-13,Tea,-1.00,49.00
            2026-03-14,Bus,,47.00
            """
        )

        #expect(statement.reasons[3] == .unreadable(.amount("")))
    }

    @Test func aMismatchIsAskedAboutEveryTime() async throws {
        let home = try await Household.withAccounts(.fake)
        let file = "Date,Text,Amount,Balance\n2026-03-13,Tea,-1,49\n2026-03-14,Bus,-2,40"

        #expect(try await home.question(about: file) == [.ignoreBalance])
        #expect(try await home.import(file, .ignoreBalance).imported == 2)
        #expect(try await home.question(about: file) == [.ignoreBalance])
    }
}
