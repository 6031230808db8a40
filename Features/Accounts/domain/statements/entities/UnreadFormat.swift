/// A kind of file that people give as a statement, but that is not read.
enum UnreadFormat: Equatable, Sendable {
    /// An xls file. A workbook with a password has the same wrapping.
    case oldExcel
    case binaryExcel
    case excelXML
    case openDocument
    case numbers
    case wordDocument
    case picture
    case otherArchive
    case html
    case otherXML
    case json
    case bai2
    case coda
}
