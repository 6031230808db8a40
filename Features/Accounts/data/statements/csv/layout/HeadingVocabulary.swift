/// What banks call their columns, in lower case and without accents.
///
/// No code is for one bank: to teach the app a heading, add it to a list here. `Phrases` explains
/// the `=` and the `*`.
enum HeadingVocabulary {
    /// Where a role has several lists, a heading from an earlier list is preferred.
    static let wordsByRole: [ColumnRole: [Phrases]] = [
        .date: [purchaseDate, bookingDate, anyDate, rarerDate],
        .amount: [netAmount, plainAmount, anyAmount],
        .debit: [debit],
        .credit: [credit],
        .direction: [direction],
        .fee: [fee],
        .balance: [balance],
        .currency: [currency],
        .status: [status],
        .account: [account],
        .payee: [party, description, details, memo],
    ]

    // MARK: - Roles

    private static let purchaseDate: Phrases = """
        transaction date, trans date, txn date, date of transaction, started date,
        purchase date, verrichting, transactiedatum, transaktionsda, date operation,
        date de l operation, date d operation, fecha operacion, fecha de operacion,
        data operazione, data operacji, data transakcji, provedeni, belegdatum, =date,
        =datum, kaufdatum, einkaufsdatum, =abschlussdatum, operation date, дата операции,
        data de compra, datum des beginns, date de debut, fecha de inicio, data di inizio
        """

    private static let bookingDate: Phrases = """
        buchungstag, buchungsdatum, =buchung, booking, posting, posted, post date, bokfor,
        bogfør, bokført, boekdatum
        """

    private static let anyDate: Phrases = """
        date*, datum*, data, dato*, fecha, day, tag, paiva*, pvm, tarih*, дата, wertstellung,
        valuta, timestamp, 日付
        """

    /// These come last, so that a file keeps the dates that its rows were first imported with.
    private static let rarerDate: Phrases = """
        日期*, 交易时间, 取引日*, 利用日*, 年月日, 거래일*, 날짜, ημερομηνια, תאריך, تاريخ*, วันที่*, ngay,
        tanggal, kuupaev
        """

    private static let netAmount: Phrases = """
        net, netto, billing amount, billed amount, charged amount, zauctovana
        """

    private static let plainAmount: Phrases = """
        =amount, =transaction amount, =betrag, =umsatz, =montant, =importe, =importo,
        =bedrag, =valor, =belopp, =beløb, =beløp, =kwota, =castka, =value, =сумма
        """

    private static let anyAmount: Phrases = """
        amount, amt, betrag, umsatz, montant, import, bedrag, valor, monto, belopp, beløb,
        beløp, belob, kwota, castka, suma, summa, sum, maara, osszeg, tutar, value, gross,
        total, сумма, 金額, сума, 金额*, 利用金額*, 金額*, 금액*, ποσο, סכום, مبلغ*, jumlah, iznos,
        znesek
        """

    private static let debit: Phrases = """
        debit*, debet*, withdraw, paid out, money out, amount out, =out, outflow, outgoing,
        spent, expense, charges, soll, belastung, ausgang, ausgabe, lastschrift, af, =uit,
        cargo*, debe, addebit, uscit*, dare, saida*, uttag, ut, hævet, obciazen, wydatki,
        vydaj*, расход, =dr, дебет, списание, 支出*, 出金*, 引出*, 支払金額*, 支払い金額*, 借方*, 提款*,
        출금*, borc, χρεωση, חובה, مدين, ghi no, retiro*
        """

    private static let credit: Phrases = """
        credit, kredit, deposit, lodgement, paid in, money in, =amount in, =in, inflow,
        incoming, received, income, haben, gutschrift, eingang, einnahme, bij, abono*, haber,
        ingreso, entrat, avere, entrada, insattning, inn, indsat, uznani, wpływy, prijem,
        приход, =cr, кредит, зачисление, 收入*, 入金*, 預入*, 預り*, 預かり*, 贷方*, 存入*, 입금*,
        alacak, πιστωση, זכות, دائن, ghi co
        """

    private static let direction: Phrases = """
        type, typ, direction, indicator, sign, kennzeichen, sens, impact, debit*, soll, af,
        dr, d c, s h, d k, tipo, 收 支, 借贷*
        """

    private static let fee: Phrases = """
        fee, fees, gebuhr, frais, comision, commission, kosten, poplatek, avgift, =costo,
        комиссия, prowizja, 手续费*, 手数料*
        """

    static let balance: Phrases = """
        balance, bal, running, saldo*, kontostand, solde, zustatek, egyenleg, bakiye,
        остаток, 残高*, залишок, 余额*, 餘額*, 잔액*, υπολοιπο, יתרה, رصيد*, so du, likutis, sold,
        guthaben
        """

    private static let currency: Phrases = """
        currency, ccy, wahrung, waehrung, devise, divisa, moneda, moeda, munt*, valuta,
        waluta, mena, валюта
        """

    private static let status: Phrases = """
        status, state, statut, статус, etat, estado, stato, stav, =info, contabilizzazione,
        状态*, 狀態*, 상태*, durum, situacao
        """

    private static let account: Phrases = "=account, =account name, =auftragskonto"

    private static let party: Phrases = """
        payee, merchant, counterparty, counter party, recipient, beneficia, name, empfanger,
        empfaenger, begunstig, beguenstig, auftraggeber, naam, tegenpartij, handelaar, tiers,
        comercio, controparte, mottag, modtager, mottaker, saaja, odbiorca, kontrahent,
        nazev protiuctu, получатель, =to, =partner, tegenrekeninghouder, gavejas, 交易对方, 对方户名,
        利用店名*, 取引先*, 가맹점*
        """

    private static let description: Phrases = """
        descri, narrati, beschreibung, verwendungszweck, libelle, concepto, causale,
        historico, omschrijving, beskriv, forklaring, rubrik, opis, tytuł, popis, описание,
        umsatztext, apraksts, selgitys, keterangan, mo ta, noi dung, περιγραφη, αιτιολογια,
        תיאור, الوصف, البيان, รายละเอียด*
        """

    private static let details: Phrases = """
        details, particulars, =transaction, text, tekst, avisierung, label, transaction ref,
        =operazione, 内容*, 내용*
        """

    private static let memo: Phrases = """
        memo, note, notes, remark, comment, message, purpose, =reference, buchungstext, vwz,
        detail, mededeling, toelichting, communication, observa, meddelande, viesti, zprava,
        poznamka, kozlemeny, aciklama, notiz
        """

    // MARK: - What else a heading can say

    /// The column is about something beside the transaction itself.
    static let secondary: Phrases = """
        original, origine, origen, foreign, local, transfer, tax, vat, shipping, insurance,
        rate, limit, available, option, fremd*, ursprung, ursprueng, puvodni, kurs, koers,
        card, number, nummer, numero, no, nr, id, code, iban, bic, vreemde, utl, utlandsk,
        etrangere, estera, extranjera
        """

    /// The name in the column is the user's own, the bank's or a place's.
    static let notPayee: Phrases = """
        account, holder, member, bank*, category, kontonummer, kontoname, auftragskonto,
        auftraggeberkonto, kontos, inhaber, rekening, city, area, country, state, address, zip
        """

    /// The name is that of an account's holder, but the account is the other party's.
    static let otherHolder: Phrases = """
        tegenrekeninghouder, counterparty account name, beneficiary account name
        """

    /// The column is about a purchase abroad.
    static let foreign: Phrases = """
        original, origine, origen, foreign, local, fremd*, ursprung, ursprueng, puvodni, vreemde,
        utl, utlandsk, etrangere, estera, extranjera
        """

    /// The column describes a row, and can change neither its amount nor whether it counts.
    static let descriptive: Phrases = """
        categor, kategor, категор, subcategor, tag, tags, kind, method, channel, mode, branch,
        umsatzart, buchungsart, transaktionstyp, mutatiesoort, cashback, кэшбэк, бонусы, points,
        reward, mcc, time, ref, 类型*, 分类*, 方式*, 類別*, 区分*, 種別*, 구분*, 유형*, ประเภท*, rodzaj,
        druh, vrsta, tipus, jenis, loai, тип, τυπος, סוג, نوع, quantity, price, shares, location, ort,
        plaats, ville, ciudad
        """

    /// The status is that of a person or an address, and not that of the row.
    static let otherStatus: Phrases =
        "counterparty, address, payer, account, merchant, province, city"

    /// The amounts count hundredths.
    static let cents: Phrases = "cents, centimes, centavos, pence"

    /// The column holds a name, without saying whose.
    static let bareName: Phrases = "=name, =naam, =nom, =nombre, =nome"

    /// The column says whether a row changes the balance.
    static let balanceImpact: Phrases = "impact, auswirkung"

    /// The column has the amounts that the bank holds back and has not booked yet.
    static let heldAmount: Phrases = "pending, reserv*, blocked, blokad*, blokac*, vorgemerkt"

    /// The column says why a payment was declined.
    static let declineReason: Phrases = """
        decline reason, reason for decline, reden van weigering, motif du refus,
        ablehnungsgrund
        """

    /// The column names the other party only when money comes in.
    static let payer: Phrases = """
        payer, sender, zahlungspflichtig, avsandare, afsender, maksaja, nadawca, =from,
        source name
        """

    /// The column holds an account's number.
    static let accountNumber: Phrases = """
        =account number, =account no, =kontonummer, =iban, =iban bban, =rekening
        """

    /// The statement is a card's.
    static let card: Phrases = """
        card, merchant, karte*, kaart*, carte, tarjeta, carta, cartao, =post date
        """
}
