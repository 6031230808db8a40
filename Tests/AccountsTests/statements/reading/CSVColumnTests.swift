import Testing

@testable import Accounts

/// Columns that look like the wanted ones, and are not.
struct CSVColumnTests {
    let twoParties = "Datum;Auftraggeber;Empfänger;Betrag\n"
    let lidl = "2026-03-13;Me;Lidl;-5\n"
    let aldi = "2026-03-13;Me;Aldi;-5\n"

    @Test func theHoldersNameIsNoPayee() throws {
        let bareName = "Datum;Naam;Bedrag;Naam tegenpartij\n2026-03-13;Me;-5;Lidl"

        #expect(try read(bareName).payees == ["Lidl"])
        #expect(try read(twoParties + lidl + aldi).payees == ["Lidl", "Aldi"])
    }

    @Test func aRowIsKnownWhicheverPartyItsFileTookForThePayee() async throws {
        let home = try await Household.withAccounts()
        try await home.import(twoParties + lidl)

        #expect(try await home.import(twoParties + aldi).imported == 1)
        #expect(try await home.import(twoParties + lidl + aldi).imported == 0)
    }

    @Test(arguments: [
        """
        Date,Text,Amount,Currency,Billing Amount,Billing Currency
        2026-03-13,Inn,-9.00,EUR,-10.00,USD
        """,
        """
        Date,Text,Currency,Foreign amount,Amount
        2026-03-13,Inn,EUR,-9.00,-10.00
        """,
        """
        Date,Text,Currency Amount,Rate,Currency,Amount
        2026-03-13,Inn,-9.00,0.9,EUR,-10.00
        """,
    ])
    func aForeignPurchaseIsReadInTheAccountsCurrency(file: String) throws {
        #expect(try read(file).amounts == [-1000])
    }

    @Test func theAmountsOwnCurrencyStillCounts() {
        let file = "Date,Text,Amount,Currency,Foreign amount\n2026-03-13,Inn,-9.00,EUR,-10.00"
        let problem = StatementProblem.otherCurrency(found: "EUR", expected: .standard)

        #expect(throws: AccountsError.statement(problem)) { try read(file) }
    }

    @Test func aFeeBesideMoneyInAndOutIsProvenByTheBalance() throws {
        let statement = try read(
            """
            Date,Text,Money In,Money Out,Fee,Balance
            2026-03-13,Pay,9.00,,,9.00
            2026-03-14,Cash,,-5.00,-1.00,3.00
            2026-03-15,Admin,,,-0.50,2.50
            """
        )

        #expect(statement.amounts == [900, -600, -50])
    }

    @Test func aFeeWithoutABalanceIsAskedAbout() throws {
        let statement = try read(
            """
            Date,Text,Money In,Money Out,Fee
            2026-03-13,Pay,9.00,,
            2026-03-14,Cash,,-5.00,-1.00
            2026-03-15,Admin,,,-0.50
            """
        )

        #expect(statement.ambiguities.count == 1)
    }

    @Test func aFirstFeeFarDownTheFileIsAskedAboutToo() throws {
        let freeRows = String(repeating: "2026-03-13,Tea,-1.00,0.00\n", count: 1200)
        let file = "Date,Text,Amount,Fee\n" + freeRows + "2026-03-14,Cash,-100.00,2.00"

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(try answers.map { try read(file, $0).amounts.last } == [-10200, -10000])
        #expect(try answers.allSatisfy { try read(file, $0).isSettled })
    }

    @Test func aColumnOfVeryManyAccountsBringsAWarningAndCanStillBeChosenFrom() throws {
        let rows = (1...25).map { number in "2026-03-13,Account \(number),Tea,-1.00\n" }
        let file = "Date,Account,Text,Amount\n" + rows.joined()

        #expect(try read(file).rows.count == 25)
        #expect(try read(file).warnings == [.manyAccounts(count: 25)])
        #expect(try read(file, .sourceAccount("Account 7")).rows.count == 1)
    }

    @Test func unsignedAmountsOfAnUnknownTypeAreNotTakenAsMoneyIn() throws {
        let types = ["Withdrawal", "Deposit", "Giro", "Giro", "Giro"]
        let rows = types.map { "2026-03-13,Shop,\($0),1.00\n" }

        let statement = try read("Date,Text,Type,Amount\n" + rows.joined())

        #expect(statement.amounts == [-100, 100])
        #expect(statement.reasons[4] == .unreadable(.direction("Giro")))
    }

    @Test(arguments: [
        "Date,Text,Amount,\n2026-03-13,Tea,4.20,\n2026-03-14,Pay,9.00,CR",
        "Date,Text,Amount,\n2026-03-13,Tea,4.20,DR\n2026-03-14,Pay,9.00,",
        "Date,Text,Amount\n2026-03-13,Tea,-4.20\n2026-03-14,Pay,--9.00",
        "date,text,amount_cents\n2026-03-13,Tea,-420\n2026-03-14,Pay,900",
        "2026-03-13,Tea,-4.20,\n2026-03-14,Pay,,9.00",
    ])
    func readsRarerWaysToWriteAmounts(file: String) throws {
        let statement = try read(file)

        #expect(statement.amounts == [-420, 900])
        #expect(statement.isSettled)
    }

    @Test func threeSumsAtTheEndNeedNoKnownName() throws {
        let statement = try read(
            """
            Date,Text,Amount
            2026-03-13,Alku,10
            2026-03-13,Tea,-1
            2026-03-13,Pay,7
            2026-03-13,Bus,-2
            2026-03-13,Menot,-3
            2026-03-13,Tulot,7
            2026-03-13,Loppu,14
            """
        )

        #expect(statement.payees == ["Tea", "Pay", "Bus"])
    }

    @Test func aRowWithoutAHeaderIsKnownAloneAndAmongOthers() async throws {
        let home = try await Household.withAccounts()
        let bakery = "NL11BANK0123456789,20260318,D,4.20,Bakery\n"
        let refund = "NL11BANK0123456789,20260319,C,15.99,Refund\n"
        try await home.import(refund, .invert(false))

        let outcome = try await home.import(bakery + refund)

        #expect(outcome.imported == 1)
        #expect(try await home.payeesOldestFirst() == ["Bakery", "Refund"])
    }

    @Test func aCardsLoneNegativePaymentGetsAQuestion() async throws {
        let home = try Household()
        try await home.open("Visa", kind: .card)
        let file = csv("2026-03-19,PAYMENT THANK YOU,-500")

        let answers = try await home.question(about: file, into: "Visa")

        #expect(answers == [.invert(true), .invert(false)])
    }

    @Test func rowsThatMoveNoMoneyAreSkipped() throws {
        let statement = try read(
            """
            Date,Text,Amount,Balance,Balance Impact,Decline reason,Ref
            Pending transactions
            2026-03-16,Taxi,-9.00,
            Posted transactions
            2026-03-15,Hold,-7.00,5.00,Memo
            2026-03-14,Shoes,-80.00,5.00,,No funds
            2026-03-13,Tea,-1.00,5.00,Debit
            2026-03-01,,6.00,,,,Opening balance
            """
        )

        #expect(statement.payees == ["Tea"])
        #expect(statement.isSettled)
        #expect(statement.reasons[1] == .header)
    }

    @Test func aNewestRowWithoutABalanceBringsAWarning() throws {
        let statement = try read(
            """
            Date,Text,Amount,Balance
            2026-03-16,Taxi,-9,
            2026-03-14,Tea,-1,4
            2026-03-13,Tea,-1,5
            """
        )

        #expect(statement.warnings == [.mayBePending(line: 2)])
    }
}
