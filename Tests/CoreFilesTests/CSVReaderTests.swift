import CoreDomain
import CoreFiles
import TestSupport
import Testing

struct CSVReaderTests {
    @Test func readsQuotedCells() throws {
        #expect(try lastRow(of: "a,b", #"1,"x, ""y""""#) == ["1", #"x, "y""#])
    }

    @Test func commasInNumbersAndProseAreNotSeparators() throws {
        let cells = try lastRow(of: "1.2.2026;Tea, milk, jam;-4,00;10,00")

        #expect(cells == ["1.2.2026", "Tea, milk, jam", "-4,00", "10,00"])
    }

    @Test func aTitleLineDoesNotDecideTheSeparator() throws {
        #expect(try lastRow(of: "Title, with, commas", "a\tb", "1,5\t2") == ["1,5", "2"])
    }

    @Test func semicolonsInACellAreNotSeparators() throws {
        #expect(try lastRow(of: "2026-01-02,a;b;c,4.00") == ["2026-01-02", "a;b;c", "4.00"])
    }

    @Test func readsBarsWithSpacesAroundThem() throws {
        #expect(try lastRow(of: "a|b", #"1 | "2" "#, "") == ["1", "2"])
    }

    @Test func obeysWhatASpreadsheetWrites() throws {
        #expect(try lastRow(of: "sep=;", #"1,2,3;="007""#) == ["1,2,3", "007"])
    }

    @Test func forgivesQuotesThatWereNotDoubled() throws {
        let nested = try lastRow(of: "a,b", #""Joe's "Best" Pies, Inc",5"#)
        let leading = try lastRow(of: "a,b", #""Odd" Al,12" pie"#)
        let inches = try lastRow(of: "a,b", #""12" pie",5"#)

        #expect(nested == [#"Joe's "Best" Pies, Inc"#, "5"])
        #expect(leading == [#""Odd" Al"#, #"12" pie"#])
        #expect(inches == [#"12" pie"#, "5"])
    }

    @Test func numbersLinesPastEmptyRowsAndLineBreaksInCells() throws {
        let rows = try rows(of: "a,b\n\n,\n\"x\ny\",1\nz,2")

        #expect(rows.map(\.line) == [1, 4, 6])
        #expect(rows.map { $0[0] } == ["a", "x\ny", "z"])
        #expect(rows[0][7] == "")
    }

    @Test(arguments: ["a,b\n\"x,1\ny,2\n", "a,b\n\"x,1\n\"y\",2\n"])
    func refusesAQuoteThatWouldSwallowRows(text: String) throws {
        let fault = try #require(throws: Fault.self) { try rows(of: text) }

        #expect(fault.cause.contains("line 2"))
    }

    @Test func refusesARowOfOverAMegabyte() throws {
        let text = "a,b\n" + String(repeating: "x", count: 1_100_000)

        let fault = try #require(throws: Fault.self) { try rows(of: text) }

        #expect(fault.cause.contains("line 2"))
    }

    @Test func readsWhatTheWriterWrote() throws {
        var random = SeededGenerator(seed: 1)
        let pieces = ["a", "é", ",", ";", "\"", "\n", " ", "\t", "7"]
        let table = (0..<500).map { _ in
            (0..<3).map { _ in "<" + random.text(from: pieces, upTo: 9) + ">" }
        }

        var csv = CSVWriter(header: ["a", "b", "c"])
        for cells in table {
            csv.append(cells.map(CSVWriter.Cell.text))
        }

        #expect(try rows(of: csv.text).dropFirst().map(\.cells) == table)
    }

    private func rows(of text: String) throws -> [CSVRow] {
        var reader = CSVReader(bytes: Array(text.utf8))
        var rows: [CSVRow] = []
        while let row = try reader.next() {
            rows.append(row)
        }
        return rows
    }

    private func lastRow(of lines: String...) throws -> [String]? {
        try rows(of: lines.joined(separator: "\n")).last?.cells
    }
}
