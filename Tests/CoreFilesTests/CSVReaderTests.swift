import CoreDomain
import CoreFiles
import TestSupport
import Testing

struct CSVReaderTests {
    func rows(_ text: String) throws -> [CSVRow] {
        var reader = CSVReader(bytes: Array(text.utf8))
        var rows: [CSVRow] = []
        while let row = try reader.next() { rows.append(row) }
        return rows
    }

    @Test(arguments: [
        ("a,b\n1,\"x, \"\"y\"\"\"", ["1", "x, \"y\""]),
        ("1.2.2026;Tea, milk, jam;-4,00;10,00", ["1.2.2026", "Tea, milk, jam", "-4,00", "10,00"]),
        ("Title, with, commas\na\tb\n1,5\t2", ["1,5", "2"]),
        ("2026-01-02,a;b;c,4.00", ["2026-01-02", "a;b;c", "4.00"]),
        ("a|b\n1 | \"2\" \n", ["1", "2"]),
        ("sep=;\n1,2,3;=\"007\"", ["1,2,3", "007"]),
        ("a,b\n\"Joe's \"Best\" Pies, Inc\",5", ["Joe's \"Best\" Pies, Inc", "5"]),
        ("a,b\n\"Odd\" Al,12\" pie", ["\"Odd\" Al", "12\" pie"]),
        ("a,b\n\"12\" pie\",5", ["12\" pie", "5"]),
    ])
    func findsTheSeparatorAndForgivesSloppyQuotes(text: String, last: [String]) throws {
        #expect(try rows(text).last?.cells == last)
    }

    @Test func numbersLinesPastEmptyRowsAndLineBreaksInCells() throws {
        let rows = try rows("a,b\n\n,\n\"x\ny\",1\nz,2")
        #expect(rows.map(\.line) == [1, 4, 6])
        #expect(rows.map { $0[0] } == ["a", "x\ny", "z"])
        #expect(rows[0][7] == "")
    }

    @Test(arguments: [
        "a,b\n\"x,1\ny,2\n", "a,b\n\"x,1\n\"y\",2\n",
        "a,b\n" + String(repeating: "x", count: 1_100_000),
    ])
    func refusesWhatWouldSwallowRows(text: String) {
        #expect(#expect(throws: Fault.self) { try rows(text) }?.cause.contains("line 2") == true)
    }

    @Test func readsWhatTheWriterWrote() throws {
        var random = SeededGenerator(seed: 1)
        let pieces = ["a", "é", ",", ";", "\"", "\n", " ", "\t", "7"]
        let table = (0..<500).map { _ in
            (0..<3).map { _ in "<" + random.text(from: pieces, upTo: 9) + ">" }
        }
        var csv = CSVWriter(header: ["a", "b", "c"])
        for cells in table { csv.append(cells.map(CSVWriter.Cell.text)) }
        #expect(try rows(csv.text).dropFirst().map(\.cells) == table)
    }
}
