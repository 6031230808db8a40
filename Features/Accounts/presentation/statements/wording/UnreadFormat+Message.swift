import CorePresentation

extension UnreadFormat {
    var message: String { "The file is \(name), which is not read. \(remedy)" }

    private var name: String {
        switch self {
        case .oldExcel: "an old Excel workbook (xls) or an office document with a password"
        case .binaryExcel: "a binary Excel workbook (xlsb)"
        case .excelXML: "an Excel 2003 XML spreadsheet"
        case .openDocument: "an OpenDocument file (ods)"
        case .numbers: "an Apple Numbers document"
        case .wordDocument: "a Word or RTF document"
        case .picture: "a picture"
        case .otherArchive: "a RAR or 7z archive"
        case .html: "an HTML page"
        case .otherXML: "XML other than OFX or CAMT.052, 053 and 054"
        case .json: "JSON"
        case .bai2: "a BAI2 statement"
        case .coda: "a CODA statement"
        }
    }

    private var remedy: String {
        switch self {
        case .oldExcel, .binaryExcel, .excelXML, .openDocument, .numbers, .html:
            "Open it in a spreadsheet, and save it as xlsx or CSV."
        case .otherArchive:
            "Unpack it first."
        case .json:
            "Get the statement as CSV, or give exported books to \(Command.mention("move-in"))."
        case .wordDocument, .picture, .otherXML, .bai2, .coda:
            "Get the statement from your bank as \(StatementProblem.formatNames)."
        }
    }
}
