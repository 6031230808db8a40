import CoreDomain
import CoreFiles
import Testing

struct WrittenDateTests {
    @Test(arguments: [
        "2026-03-02",
        "2026/3/2",
        "20260302",
        "20260302233000",
        "2026-03-02T23:30:00-08:00",
        "2026-03-02 11:30 PM PST",
        "02-Mar-26",
        "02MAR2026",
        "2. März 2026",
        "March 2nd, 2026",
        "Mon Mar  2 09:07:24 2026",
        "2 de marzo de 2026",
        "2026年3月2日",
    ])
    func readsTheSameInEveryOrder(text: String) throws {
        let date = try #require(WrittenDate(text))

        for order in DateOrder.allCases {
            #expect(date.day(in: order) == CalendarDay("2026-03-02"))
        }
    }

    @Test(arguments: [
        "", "12.50", "31/02/2026", "1.234,56", "POS 01/02/26", "12:30:10", "1234567890", "Mar 2026",
    ])
    func refusesWhatIsNotADate(text: String) {
        #expect(WrittenDate(text) == nil)
    }

    @Test func oneDayAfterTheTwelfthSettlesTheOrder() {
        #expect(orders(fitting: "01/02/2026", "19/02/2026") == [.dmy])
        #expect(orders(fitting: "6/ 1/10", "12/29'10") == [.mdy])
    }

    @Test func aDateWithItsYearFirstSettlesNothing() {
        #expect(orders(fitting: "01/02/2026", "2026-02-19") == [.dmy, .mdy])
    }

    @Test func ordersThatGiveTheSameDaysCountAsOne() {
        #expect(orders(fitting: "10.10.2017") == [.dmy])
    }

    @Test func noOrderFitsDatesThatContradictEachOther() {
        #expect(orders(fitting: "13/01/2026", "01/13/2026").isEmpty)
    }

    @Test func yearFirstCountsOnlyIfItDoesNotScatterTheDates() {
        #expect(orders(fitting: "13.01.26", "28.01.26") == [.dmy])
        #expect(orders(fitting: "26-01-13", "26-01-28") == [.dmy, .ymd])
    }

    private func orders(fitting texts: String...) -> [DateOrder] {
        WrittenDate.orders(fitting: texts.compactMap(WrittenDate.init))
    }
}
