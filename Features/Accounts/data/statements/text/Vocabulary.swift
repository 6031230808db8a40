/// What banks write in their rows, in lower case and without accents. `Phrases` explains the `=`
/// and the `*`.
enum Vocabulary {
    /// A longer text that mentions a balance is the description of a transaction.
    private static let mostWordsInBalanceLabel = 5

    static let openingBalance: Phrases = """
        opening balance, beginning balance, starting balance, previous balance,
        brought forward, balance forward, anfangssaldo, anfangsbestand, alter kontostand,
        alter saldo, ancien solde, solde initial, solde precedent, saldo anterior,
        saldo inicial, saldo iniziale, beginsaldo, ingaende saldo, saldo poczatkowe
        """

    static let closingBalance: Phrases = """
        closing balance, ending balance, final balance, =new balance as of, carried forward,
        endsaldo, endbestand, schlusssaldo, neuer kontostand, neuer saldo, nouveau solde,
        solde final, saldo final, eindsaldo, utgaende saldo, saldo koncowe, =balance, =saldo,
        =s a l d o, =saldo do dia, =kontostand, =solde
        """

    /// Words that the label of a balance may have. They are only a reason to ask.
    private static let balanceWords: Phrases = """
        stanje, atlikums, likutis, jaak, zostatok, beholdning, devir, devreden, carried, forward,
        b f, c f, 繰越*, 期初*, 期末*, 结转*, 承前*, 이월*, ยกมา*, ยกไป*, คงเหลือ*, dau ky, cuoi ky,
        баланс, салдо, сальдо, baki
        """

    /// Words of wages, rent and firms, which no balance has. They only spare a question.
    static let regularPayment: Phrases = """
        salary, payroll, paycheck, wage, wages, employer, pension, rent, landlord, mortgage, gehalt,
        lohn, miete, salaire, loyer, nomina, salario, stipendio, salaris, huur, ltd, inc, llc, corp,
        gmbh
        """

    /// The labels of lines that add up other lines.
    static let total: Phrases = """
        total, totals, subtotal, totale, totaal, totalt, totaux, sum, summe*, summa, suma,
        gesamt, razem, celkem, итого, balance, saldo*, kontostand, solde, turnover,
        overdraft limit
        """

    /// What money that comes into a card is called.
    static let cardCredit: Phrases = """
        payment, pymt, thank you, refund, transfer, zahlung, gutschrift, paiement, pago,
        pagamento, estorno
        """

    /// How a card's issuer words a payment that it has received.
    static let cardThanks: Phrases = "thank you, payment received"

    /// The statuses of a row that has not moved any money.
    static let notPosted: Phrases = """
        pending, declined, denied, failed, reverted, cancelled, canceled, rejected, reserv,
        vorgemerkt, =offen, en attente, pendiente, pendente, in attesa, non contabilizzat,
        not booked, not posted, unposted, in behandeling, ausstehend, abgelehnt, storniert,
        ruckgangig, fehlgeschlagen, refuse, rejete, annul*, renvoye, revertid, rechazad,
        cancelad, recusad, in sospeso, rifiutat, autorizzato, geweigerd, venter, afvist,
        oczekuj, odrzucon, =memo, =processing, =on hold, =void, =voided, =expired, blokada,
        blokace, в обработке, отклон*, отмен*, 失败*, 交易关闭*, 处理中*, 取消*, 취소*
        """

    /// What stands in the place of the date of a row that is not booked yet.
    static let noDateYet: Phrases = "varaus*, =prel, =preliminar, =ventende"

    /// The statuses of a row that has moved money. They must be the whole cell, because another
    /// word could negate them.
    static let posted: Phrases = """
        =posted, =booked, =complete, =completed, =cleared, =uncleared, =reconciled, =settled,
        =success, =successful, =succeeded, =ok, =paid, =done, =executed, =processed, =approved,
        =confirmed, =issued, =available, =billed, =gebucht, =umsatz gebucht, =abgeschlossen,
        =ausgefuhrt, =termine, =effectue, =execute, =completado, =completada, =realizado,
        =concluido, =aprovado, =completato, =completata, =eseguito, =contabilizzato, =voltooid,
        =geboekt, =utford, =bokford, =udført, =bokført, =toteutunut, =zakonczono, =zrealizowana,
        =выполнен, =выполнена, =исполнен, =проведена, =успешно, 成功*, 已到账*, 已存入*, 已收钱*, =完了, =완료
        """

    /// The words that banks name a kind of transaction with. They never say who was paid.
    private static let wordsForKinds = Set(
        """
        point of sale pos purchase payment card debit credit direct transfer withdrawal deposit
        atm ach online electronic bill standing order visa eftpos contactless sent received in out
        sepa lastschrift gutschrift uberweisung dauerauftrag kartenzahlung folgelastschrift
        paiement carte cb virement prelevement achat par compra pago pagamento transferencia
        tarjeta cartao debito credito con com de pix bonifico betaalautomaat overschrijving incasso
        cumparare incasare plata vir prlv facture recu emis platba nakup przelew
        """.split(whereSeparator: \.isWhitespace).map(String.init)
    )

    /// These are part of the names of kinds, and of any other text.
    private static let linkingWords: Set = ["of", "in", "out", "de", "con", "com", "par"]

    /// Whether the text only names a kind of transaction, as "Point of sale" does.
    static func namesKind(_ text: String) -> Bool {
        let words = CellWords(text).all
        return !words.isEmpty && words.allSatisfy(wordsForKinds.contains)
    }

    /// Whether some word of the text names a kind of transaction, as in "Balance transfer".
    static func mentionsKind(_ text: String) -> Bool {
        CellWords(text).all.contains { word in
            wordsForKinds.contains(word) && !linkingWords.contains(word)
        }
    }

    /// Whether the text has a word for a balance, as a shop's name may also have.
    static func mentionsBalance(_ text: String) -> Bool {
        balanceWords.match(text) || HeadingVocabulary.balance.match(text)
    }

    /// Whether the text is a label such as "Opening balance". "Total" is not enough, because a
    /// shop may be called that.
    static func namesBalance(_ text: String) -> Bool {
        let words = CellWords(text)
        guard words.count <= mostWordsInBalanceLabel else { return false }
        return openingBalance.match(words) || closingBalance.match(words)
    }
}
