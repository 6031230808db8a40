import CoreDomain
import CoreFiles

/// Reads the ECB's history of rates, which is one CSV file in a ZIP archive.
///
///     Date,USD,CYP,GBP,
///     2026-03-13,1.0850,N/A,0.8412,
///
/// A rate is what one euro buys. One bad line refuses the whole file.
enum ECBRateFile {
    static let name = "eurofxref-hist.zip"

    /// The history unpacks to 2 MB, and grows by 0.07 MB a year.
    private static let mostMegabytes = 20
    private static let noRate = ["N/A", ""]

    static func rates(inZip bytes: [UInt8]) throws(Fault) -> [ExchangeRate] {
        let archive = try ZipArchive(InputFile(name, holding: bytes, megabytes: mostMegabytes))
        guard let file = archive?.files.first else { throw unreadable("it is no ZIP of rates") }
        return try rates(inCSV: try file.utf8())
    }

    static func rates(inCSV bytes: [UInt8]) throws(Fault) -> [ExchangeRate] {
        var reader = CSVReader(bytes: bytes)
        let currencies = try currencies(in: try reader.next())

        var rates: [ExchangeRate] = []
        var days: Set<CalendarDay> = []
        while let row = try reader.next() {
            guard row.cells.count == currencies.count else {
                throw unreadable("line \(row.line) does not have a cell for each column")
            }
            guard let day = CalendarDay(row[0]), days.insert(day).inserted else {
                throw unreadable("line \(row.line) does not start with a date of its own")
            }
            rates += try self.rates(in: row, on: day, currencies: currencies)
        }
        return rates
    }

    /// One for each column. It is `nil` for the dates, and for a currency that no account can
    /// have, such as the Cypriot pound.
    private static func currencies(in header: CSVRow?) throws(Fault) -> [Currency?] {
        guard let header, header[0] == "Date" else { throw unreadable("it has no column of dates") }

        let currencies = header.cells.map { Currency(code: $0) }
        let known = [Currency.euro] + currencies.compactMap(\.self)
        guard Set(known).count == known.count else { throw unreadable("it has a currency twice") }
        return currencies
    }

    private static func rates(
        in row: CSVRow,
        on day: CalendarDay,
        currencies: [Currency?]
    ) throws(Fault) -> [ExchangeRate] {
        var rates: [ExchangeRate] = []
        for (currency, cell) in zip(currencies, row.cells) {
            guard let currency, !noRate.contains(cell) else { continue }
            guard let value = RateValue(decimal: cell) else {
                throw unreadable("the rate for \(currency.code) on line \(row.line) is no number")
            }
            rates.append(
                ExchangeRate(from: .euro, to: currency, value: value, date: day, source: .ecb)
            )
        }
        return rates
    }

    private static func unreadable(_ reason: String) -> Fault {
        Fault(
            "The ECB's reply cannot be read: \(reason).",
            remedy: "Sign in to your network, or try later."
        )
    }
}
