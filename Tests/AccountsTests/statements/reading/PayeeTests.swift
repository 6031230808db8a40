import Testing

@testable import Accounts

/// Which text becomes the payee, and that a row is still known when that changes.
struct PayeeTests {
    let kindsThenNames = """
        Datum;Buchungstext;Angaben;Betrag
        2026-03-13;Lastschrift;Bakery;-1,00
        2026-03-14;Lastschrift;Waterworks;-2,00
        """

    @Test(arguments: [
        "Date,Name,Amount,Counterparty Status\n2026-03-13,Ada,-1,Verified\n2026-03-14,Bo,-2,Verified",
        "Date,Recipient,Memo,Amount\n2026-03-13,11122233,Ada,-1\n2026-03-14,11122233,Bo,-2",
        "Date,Vastaanottaja,Description,Amount\n2026-03-13,Ada,,-1\n2026-03-14,Bo,Rent,-2",
        "Date,Description,Muu,Amount\n2026-03-13,Misc payment,Ada,-1\n2026-03-14,Pay deposit,Bo,2",
        "Date,Description,,Amount\n2026-03-13,To 61 1090 1014,Ada,-1\n2026-03-14,Ref 004988,Bo,2",
        "Date,From,To,Amount\n2026-03-13,Me,Ada,1\n2026-03-14,Bo,Me,-2",
        "Date,Description,Memo,Amount\n2026-03-13,Card payment,Ada,-1\n2026-03-14,Transfer,Bo,-2",
        "Date,Text,Amount\n2026-03-13,Card payment,-1\n,Ada,\n2026-03-14,Transfer,-2\n,Bo,",
        "Date,Details,Code,Amount\n2026-03-13,41****12 D,Ada,-1\n2026-03-14,41****12 F,Bo,-2",
    ])
    func thePayeeIsTheColumnThatTellsRowsApart(file: String) throws {
        #expect(try read(file).payees == ["Ada", "Bo"])
    }

    @Test(arguments: [
        "Päivä,Laji,Erä,Kohde\n2026-03-13,Korttiosto,-1,Ada\n2026-03-14,Korttiosto,-2,Bo\n2026-03-15,Tilisiirto,9,Cy",
        "Date,Action,Description,Amount\n2026-03-13,Ada,None,-1\n2026-03-14,Bo,None,2\n2026-03-15,Cy,Fund,9",
        "Date,Payee,Eins,Zwei,Amount\n2026-03-13,Ada,Rent,Rent,-1\n2026-03-14,Bo,,,2\n2026-03-15,Cy,,,9",
    ])
    func aColumnThatRepeatsItselfInAShortFileIsNotThePayee(file: String) throws {
        #expect(try read(file).payees == ["Ada", "Bo", "Cy"])
    }

    @Test func bothTextsAreKeptWhereEitherCouldBeThePayee() throws {
        let file = "2026-03-13,Osto,Kahvila,-1.00\n2026-03-14,Palkka,Firma,9.00"

        #expect(try read(file).rows.map(\.originalPayee) == ["Osto Kahvila", "Palkka Firma"])
    }

    @Test(arguments: [
        "Laji,Kohde", "Text,Kohde", "Description,Creditor", "Text 1,Text 2", "Text,Viesti",
    ])
    func thePayeeIsBothTextsWhereNothingDecides(headings: String) throws {
        let file = """
            Date,\(headings),Amount
            2026-03-13,Osto,Kahvila,-1.00
            2026-03-14,Palkka,Firma,9.00
            """

        #expect(try read(file).payees == ["Osto Kahvila", "Palkka Firma"])
        #expect(try read(file).rows.map(\.note) == ["", ""])
    }

    @Test func aRowWithBothTextsIsADuplicateOfOneWithEither() async throws {
        let file = "Date,Text,Kohde,Amount\n2026-03-13,Osto,Ada,-1\n2026-03-14,Palkka,Bo,9"
        let home = try await Household.withAccounts(.fake)
        try await home.import(file)

        for choice in ["payee=2", "payee=3"] {
            let outcome = try await home.import(file, .columns(ColumnChoice(typed: choice)))

            #expect(outcome.duplicates == 2)
        }
    }

    @Test func balanceRowsDoNotHideTheUsersOwnName() throws {
        let file = """
            Datum;Auftraggeber;Empfänger;Text;Betrag
            2026-03-01;;;Anfangssaldo;9,00
            2026-03-13;Me;Ada;Brot;-1,00
            2026-03-14;Me;Bo;Tee;-2,00
            2026-03-31;;;Endsaldo;6,00
            """

        #expect(try read(file).payees == ["Ada", "Bo"])
    }

    @Test func colourCodesAreRemovedWhole() throws {
        let file = "Date;Payee;Amount\n2026-03-13;\u{1B}[1;32mAda\u{1B}[0m;\u{1B}[31m-1,50\u{1B}[0m"

        #expect(try read(file).payees == ["Ada"])
        #expect(try read(file).amounts == [-150])
    }

    @Test func aLoneEscapeNeverReachesAPayee() throws {
        #expect(try read(csv("2026-03-13,Ada\u{1B}Bo,-1")).payees == ["Ada Bo"])
    }

    @Test func aChequesNumberIsNoAmount() throws {
        let file = "2026-03-13,Check - 0301,-4.20\n2026-03-14,Check - 0302,-1.00"

        #expect(try read(file).payees == ["Check - 0301", "Check - 0302"])
    }

    @Test func anOFXMemoIsThePayeeWhereTheNameIsAKind() throws {
        let file = ofx(OFXRow(day: 1, "-1", "Point of sale", id: "a", tags: "<MEMO>Bakery"))

        let row = try #require(try read(file).rows.first)

        #expect(row.payee == "Bakery")
        #expect(row.originalPayee == "Point of sale Bakery")
        #expect(row.fingerprint == Fingerprint(of: "Point of sale"))
    }

    @Test func aRowStaysADuplicateWhenAnotherColumnBecomesThePayee() async throws {
        let home = try await Household.withAccounts(.fake)
        try await home.import(kindsThenNames, .columns(ColumnChoice(typed: "payee=2")))

        let outcome = try await home.import(
            kindsThenNames,
            .columns(ColumnChoice(typed: "payee=3"))
        )

        #expect(outcome.duplicates == 2)
    }

    @Test func aFormerWordingIsAnySelectionOfTheCells() {
        let former = FormerWording(misreadings: [["ў": "¢"]])
        let cells = ["2026-03-13", "Debit", "Card", "Воўк"]

        #expect(former.couldHaveGiven(Fingerprint(of: "Debit Воўк"), cells: cells))
        #expect(former.couldHaveGiven(Fingerprint(of: "Во¢к"), cells: cells))
        #expect(!former.couldHaveGiven(Fingerprint(of: "Debit Bakery"), cells: cells))
    }

    @Test func aChangedRoleKeepsTheOtherSide() throws {
        let reading = try read("Date,Text,Debit,Credit,Other\n2026-03-13,Tea,1.00,,2.00").columns

        let choice = reading.choice(giving: .debit, to: reading.columns[4])

        #expect(reading.columns.map(\.role) == [.date, .payee, .debit, .credit, nil])
        #expect(choice.description == "debit=5,credit=4")
    }
}
