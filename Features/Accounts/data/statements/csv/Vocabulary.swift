/// What banks call things, in lower case and without accents. Where a role has several lists, the first is the best.
enum Vocabulary {
    static let headings: [ColumnChoice.Role: [Phrases]] = [
        .date: [
            """
            transaction date, trans date, txn date, date of transaction, started date, purchase date, verrichting
            transactiedatum, transaktionsda, date operation, date de l operation, date d operation, fecha operacion
            fecha de operacion, data operazione, data operacji, data transakcji, provedeni, belegdatum, =date, =datum
            kaufdatum, einkaufsdatum, =abschlussdatum, operation date, дата операции, data de compra, datum des beginns, date de debut, fecha de inicio, data di inizio
            """,
            "buchungstag, buchungsdatum, =buchung, booking, posting, posted, post date, bokfor, bogfør, bokført, boekdatum",
            "date*, datum*, data, dato*, fecha, day, tag, paiva*, pvm, tarih*, дата, wertstellung, valuta, timestamp, 日付",
        ],
        .amount: [
            "net, netto, billing amount, billed amount, charged amount, zauctovana",
            """
            =amount, =transaction amount, =betrag, =umsatz, =montant, =importe, =importo, =bedrag, =valor, =belopp
            =beløb, =beløp, =kwota, =castka, =value, =сумма
            """,
            """
            amount, amt, betrag, umsatz, montant, import, bedrag, valor, monto, belopp, beløb, beløp, belob, kwota
            castka, suma, summa, sum, maara, osszeg, tutar, value, gross, total, сумма, 金額
            """,
        ],
        .debit: [
            """
            debit*, debet*, withdraw, paid out, money out, amount out, =out, outflow, outgoing, spent, expense, charges
            soll, belastung, ausgang, ausgabe, lastschrift, af, =uit, cargo*, debe, addebit, uscit*, dare, saida*, uttag
            ut, hævet, obciazen, wydatki, vydaj*, расход, =dr
            """
        ],
        .credit: [
            """
            credit, kredit, deposit, lodgement, paid in, money in, =amount in, =in, inflow, incoming, received, income
            haben, gutschrift, eingang, einnahme, bij, abono*, haber, ingreso, entrat, avere, entrada, insattning, inn
            indsat, uznani, wpływy, prijem, приход, =cr
            """
        ],
        .direction: [
            "type, typ, direction, indicator, sign, kennzeichen, sens, impact, debit*, soll, af, dr, d c, s h"
        ],
        .fee: ["fee, fees, gebuhr, frais, comision, commission, kosten, poplatek, avgift, =costo"],
        .balance: [
            "balance, bal, running, saldo*, kontostand, solde, zustatek, egyenleg, bakiye, остаток, 残高"
        ],
        .currency: [
            "currency, ccy, wahrung, waehrung, devise, divisa, moneda, moeda, munt*, valuta, waluta, mena, валюта"
        ],
        .status: [
            "status, state, statut, статус, etat, estado, stato, stav, =info, contabilizzazione"
        ],
        .account: ["=account, =account name, =auftragskonto"],
        .payee: [
            """
            payee, merchant, counterparty, counter party, recipient, beneficia, name, empfanger, empfaenger, begunstig
            beguenstig, auftraggeber, naam, tegenpartij, handelaar, tiers, comercio, controparte, mottag, modtager
            mottaker, saaja, odbiorca, kontrahent, nazev protiuctu, получатель, =to, =partner
            """,
            """
            descri, narrati, beschreibung, verwendungszweck, libelle, concepto, causale, historico, omschrijving
            beskriv, forklaring, rubrik, opis, tytuł, popis, описание
            """,
            "details, particulars, =transaction, text, tekst, avisierung, label, transaction ref, =operazione",
            """
            memo, note, notes, remark, comment, message, purpose, =reference, buchungstext, vwz, detail, mededeling
            toelichting, communication, observa, meddelande, viesti, zprava, poznamka, kozlemeny, aciklama
            """,
        ],
    ]

    /// Marks a heading as being about something beside the transaction itself.
    static let aside: Phrases = """
        original, origine, origen, foreign, local, transfer, tax, vat, shipping, insurance, rate, limit, available, option
        fremd*, ursprung, ursprueng, puvodni, kurs, koers, card, number, nummer, numero, no, nr, id, code, iban, bic
        vreemde, utl, utlandsk, etrangere, estera, extranjera
        """
    /// Marks a name as the user's own or the bank's.
    static let notPayee: Phrases = """
        account, holder, member, bank*, category, kontonummer, kontoname, auftragskonto, kontos, inhaber, rekening
        city, area, country, state, address, zip
        """
    static let cents: Phrases = "cents, centimes, centavos, pence"
    static let mereName: Phrases = "=name, =naam, =nom, =nombre, =nome"
    static let effect: Phrases = "impact, auswirkung"
    static let refusal: Phrases =
        "decline reason, reason for decline, reden van weigering, motif du refus, ablehnungsgrund"
    /// The other party only when money comes in.
    static let payer: Phrases =
        "payer, sender, zahlungspflichtig, avsandare, afsender, maksaja, nadawca, =from, source name"
    static let ownAccount: Phrases =
        "=account number, =account no, =kontonummer, =iban, =iban bban, =rekening"

    static let opening: Phrases = """
        opening balance, beginning balance, starting balance, previous balance, brought forward, balance forward
        anfangssaldo, anfangsbestand, alter kontostand, alter saldo, ancien solde, solde initial, solde precedent
        saldo anterior, saldo inicial, saldo iniziale, beginsaldo, ingaende saldo, saldo poczatkowe
        """
    static let closing: Phrases = """
        closing balance, ending balance, final balance, =new balance as of, carried forward, endsaldo, endbestand
        schlusssaldo, neuer kontostand, neuer saldo, nouveau solde, solde final, saldo final, eindsaldo, utgaende saldo
        saldo koncowe, =balance, =saldo, =s a l d o, =saldo do dia, =kontostand, =solde
        """
    static let total: Phrases = """
        total, totals, subtotal, totale, totaal, totalt, totaux, sum, summe*, summa, suma, gesamt, razem, celkem, итого
        balance, saldo*, kontostand, solde, turnover, overdraft limit
        """
    /// What money into a card is called.
    static let cardCredit: Phrases =
        "payment, pymt, thank you, refund, transfer, zahlung, gutschrift, paiement, pago"
    static let cardThanks: Phrases = "thank you, payment received"
    static let notPosted: Phrases = """
        pending, declined, denied, failed, reverted, cancelled, canceled, rejected, reserv, vorgemerkt, =offen
        en attente, pendiente, pendente, in attesa, non contabilizzat, not booked, not posted, unposted, in behandeling
        ausstehend, abgelehnt, storniert, ruckgangig, fehlgeschlagen, refuse, rejete, annul*, renvoye, revertid, rechazad
        cancelad, recusad, in sospeso, rifiutat, autorizzato, geweigerd, venter, afvist, oczekuj, odrzucon, =memo
        """

    /// A shop may be called Total, so a dated row is a summary only when it names a balance.
    static func isBalance(_ payee: String) -> Bool {
        let words = Phrases.Words(payee)
        return words.count <= 5 && (opening.match(words) || closing.match(words))
    }
}
