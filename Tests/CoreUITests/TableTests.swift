import CorePresentation
import CoreUI
import Testing

struct TableTests {
    @Test func aTableMapsOnlyTheRowsThatShow() {
        var list = ListState((1...10_000).map(SampleItem.init))
        list.select(5000)
        var mappedCount = 0
        let rows = list.rows { item in
            mappedCount += 1
            return item
        }

        let lines = SampleItem.table(of: rows).lines(width: 24, height: 4)

        let expected = [
            "  Name            Sum",
            "  Item 4999   4999.00  │",
            "› Item 5000   5000.00  ┃",
            "  Item 5001   5001.00  │",
        ]
        #expect(lines == expected)
        #expect(mappedCount == 3)
    }
}
