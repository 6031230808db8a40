import Testing

@testable import Accounts

/// Columns that look like the wanted ones, and are not.
struct CSVColumnTests {
    @Test func theHoldersNameIsNoPayeeAndLosesNoRow() async throws {
        #expect(
            try read("Datum;Naam;Bedrag;Naam tegenpartij\n2026-03-13;Me;-5;Lidl").payees == ["Lidl"]
        )
        let header = "Datum;Auftraggeber;Empfänger;Betrag\n"
        #expect(
            try read(header + "2026-03-13;Me;Lidl;-5\n2026-03-13;Me;Aldi;-5").payees == [
                "Lidl", "Aldi",
            ]
        )
        let home = try await Household.withAccounts()
        try await home.import(header + "2026-03-13;Me;Lidl;-5")
        #expect(try await home.import(header + "2026-03-13;Me;Aldi;-5").imported == 1)
        #expect(
            try await home.import(header + "2026-03-13;Me;Lidl;-5\n2026-03-13;Me;Aldi;-5").imported
                == 0
        )
    }

    @Test(arguments: [
        "Date,Text,Amount,Currency,Billing Amount,Billing Currency\n2026-03-13,Inn,-9.00,EUR,-10.00,USD",
        "Date,Text,Currency,Foreign amount,Amount\n2026-03-13,Inn,EUR,-9.00,-10.00",
        "Date,Text,Currency Amount,Rate,Currency,Amount\n2026-03-13,Inn,-9.00,0.9,EUR,-10.00",
    ])
    func aForeignPurchaseIsReadInTheAccountsCurrency(file: String) throws {
        #expect(try read(file).amounts == [-1000])
    }

    @Test func theAmountsOwnCurrencyStillCounts() {
        #expect(throws: AccountsError.statement(.otherCurrency(found: "EUR", expected: .standard)))
        {
            try read("Date,Text,Amount,Currency,Foreign amount\n2026-03-13,Inn,-9.00,EUR,-10.00")
        }
    }

    @Test func aFeeBesideMoneyInAndOutIsProvenOrAskedAbout() throws {
        let rows = [
            "2026-03-13,Pay,9.00,,,9.00", "2026-03-14,Cash,,-5.00,-1.00,3.00",
            "2026-03-15,Admin,,,-0.50,2.50",
        ]
        let header = "Date,Text,Money In,Money Out,Fee"
        #expect(
            try read(([header + ",Balance"] + rows).joined(separator: "\n")).amounts == [
                900, -600, -50,
            ]
        )
        #expect(
            try read(([header] + rows.map { $0.dropLast(5) + "" }).joined(separator: "\n"))
                .offeredAnswers
                .count == 1
        )
    }

    @Test func unsignedAmountsOfAnUnknownTypeAreNotTakenAsMoneyIn() throws {
        let types = ["Withdrawal", "Deposit", "Giro", "Giro", "Giro"].map {
            "2026-03-13,Shop,\($0),1.00"
        }
        let statement = try read((["Date,Text,Type,Amount"] + types).joined(separator: "\n"))
        #expect(
            statement.amounts == [-100, 100]
                && statement.reasons[4] == .unreadable(.direction("Giro"))
        )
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
        #expect(statement.amounts == [-420, 900] && statement.isSettled)
    }

    @Test func threeSumsAtTheEndNeedNoKnownName() throws {
        let rows = [
            ("Alku", 10), ("Tea", -1), ("Pay", 7), ("Bus", -2), ("Menot", -3), ("Tulot", 7),
            ("Loppu", 14),
        ]
        let file = "Date,Text,Amount\n" + rows.map { "2026-03-13,\($0),\($1)\n" }.joined()
        #expect(try read(file).payees == ["Tea", "Pay", "Bus"])
    }

    @Test func aRowWithoutAHeaderIsKnownAloneAndAmongOthers() async throws {
        let (home, row) = (
            try await Household.withAccounts(), "NL11BANK0123456789,20260319,C,15.99,Refund\n"
        )
        try await home.import(row, .invert(false))
        #expect(
            try await home.import("NL11BANK0123456789,20260318,D,4.20,Bakery\n" + row).imported == 1
        )
        #expect(try await home.rows().map(\.payee) == ["Refund", "Bakery"])
    }

    @Test func aCardsLoneNegativePaymentGetsAQuestion() async throws {
        let home = try Household()
        try await home.open("Visa", kind: .card)
        #expect(
            try await home.question(about: csv("2026-03-19,PAYMENT THANK YOU,-500"), into: "Visa")
                .count == 2
        )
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
        #expect(
            statement.payees == ["Tea"] && statement.isSettled && statement.reasons[1] == .header
        )
        #expect(
            try read(
                ofx(
                    OFXRow(day: 1, "90", "Saldo anterior", id: ""),
                    OFXRow(day: 2, "-1", "Tea", id: "a")
                )
            ).payees == ["Tea"]
        )
    }

    @Test func aNewestRowWithoutABalanceBringsAWarning() throws {
        let file =
            "Date,Text,Amount,Balance\n2026-03-16,Taxi,-9,\n2026-03-14,Tea,-1,4\n2026-03-13,Tea,-1,5"
        #expect(try read(file).warnings == [.mayBePending(line: 2)])
    }
}
