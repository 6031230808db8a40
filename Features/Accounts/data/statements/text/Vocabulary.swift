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

    /// The labels of lines that add up other lines.
    static let total: Phrases = """
        total, totals, subtotal, totale, totaal, totalt, totaux, sum, summe*, summa, suma,
        gesamt, razem, celkem, итого, balance, saldo*, kontostand, solde, turnover,
        overdraft limit
        """

    /// What money that comes into a card is called.
    static let cardCredit: Phrases = """
        payment, pymt, thank you, refund, transfer, zahlung, gutschrift, paiement, pago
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
        oczekuj, odrzucon, =memo
        """

    /// Whether the text is a label such as "Opening balance". "Total" is not enough, because a
    /// shop may be called that.
    static func namesBalance(_ text: String) -> Bool {
        let words = CellWords(text)
        guard words.count <= mostWordsInBalanceLabel else { return false }
        return openingBalance.match(words) || closingBalance.match(words)
    }
}
