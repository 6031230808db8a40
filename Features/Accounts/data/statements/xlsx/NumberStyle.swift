import CoreFiles

/// What a cell's format says that its number is. A workbook stores dates as numbers too.
enum NumberStyle {
    case plain
    /// It is shown with decimals, as money is.
    case decimal
    case date
    case timeOfDay

    /// The formats that every spreadsheet knows by number. The high ones are Asian dates.
    private static let builtInDates = [14...17, 22...22, 27...31, 34...36, 50...58]
    private static let builtInTimes = [18...21, 32...33, 45...47]
    private static let builtInDecimals = [2, 4, 7, 8, 39, 40, 43, 44]

    /// The style for each index that a cell's `s` can give.
    static func all(in styleSheet: MarkupElement) -> [NumberStyle] {
        var codes: [String: String] = [:]
        for format in styleSheet["numFmts"]?.all("numFmt") ?? [] {
            codes[format.attributes["numFmtId", default: ""]] = format.attributes["formatCode"]
        }

        let cellFormats = styleSheet["cellXfs"]?.all("xf") ?? []
        return cellFormats.map { format in
            let id = format.attributes["numFmtId", default: ""]
            return codes[id].map(NumberStyle.init(code:)) ?? NumberStyle(builtIn: Int(id) ?? 0)
        }
    }

    private init(builtIn id: Int) {
        if Self.builtInDates.contains(where: { $0.contains(id) }) {
            self = .date
        } else if Self.builtInTimes.contains(where: { $0.contains(id) }) {
            self = .timeOfDay
        } else {
            self = Self.builtInDecimals.contains(id) ? .decimal : .plain
        }
    }

    /// `dd/mm/yyyy` is a date. In `0.00 "DKK";[Red]-0.00`, the letters are only decoration.
    private init(code: String) {
        let decoration = /"[^"]*"|\[[^\]]*\]|[\\_*]./
        let symbols = code.replacing(decoration, with: "").lowercased()

        if symbols.contains("#") || symbols.hasPrefix("0") || symbols.contains(/(^|[^s])\.0/) {
            self = symbols.contains(".0") ? .decimal : .plain
        } else if symbols.contains("d") || symbols.contains("y") {
            self = .date
        } else {
            self = symbols.contains(":") ? .timeOfDay : .plain
        }
    }
}
