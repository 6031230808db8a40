import CoreDomain
import CorePresentation
import Testing

struct ListStateTests {
    struct Item: Identifiable, Equatable, Filterable {
        let id: Int

        var filterText: String { "Café \(id)" }
    }

    func loaded(_ ids: Int...) -> Result<[Item], Fault> {
        .success(ids.map(Item.init))
    }

    /// A page of the items 1 to 100.
    func page(_ request: PageRequest) -> Result<Page<Item>, Fault> {
        let ids = (1...100).dropFirst(request.skipped).prefix(request.limit)
        return .success(request.page(of: ids.map(Item.init)))
    }

    /// A list that has loaded the first half of its items.
    func halfLoadedList() -> ListState<Item> {
        var list = ListState<Item>(pageSize: 50)
        list.receive(page: page(list.reloadPages()))
        return list
    }

    @Test func theSelectionFollowsItsItemOrKeepsItsPlace() {
        var list = ListState<Item>()
        list.receive(loaded(1, 2, 3))
        list.move(Move(by: 99))

        list.receive(loaded(0, 1, 2, 3, 4))
        #expect(list.selected?.id == 3)

        list.receive(loaded(0, 1, 2, 4))
        #expect(list.selected?.id == 4)
    }

    @Test func appendingLeavesOutKnownItems() {
        var list = ListState([Item(id: 1), Item(id: 2)])

        list.append([Item(id: 2), Item(id: 3)])

        #expect(list.items.map(\.id) == [1, 2, 3])
    }

    @Test func pagesLoadOneAtATimeNearTheEnd() throws {
        var list = halfLoadedList()
        #expect(list.nextPage() == nil)
        #expect(list.hasMore)

        list.move(Move(by: 40))
        let secondPage = list.nextPage()
        #expect(list.nextPage() == nil)

        list.receive(page: page(try #require(secondPage)))
        list.receive(page: page(list.reloadPages()))
        #expect(list.items.map(\.id) == Array(1...100))
        #expect(list.selected?.id == 41)
        #expect(!list.hasMore)
    }

    @Test func aNewQueryStartsAtTheTop() {
        var list = halfLoadedList()
        list.move(Move(by: 10))

        list.receive(page: page(list.restartPages()))

        #expect(list.items.count == 50)
        #expect(list.selected?.id == 1)
    }

    @Test func goingToTheEndLoadsTheRest() throws {
        var list = halfLoadedList()

        list.move(Move(by: Move.farthest))
        let rest = list.nextPage()
        list.receive(page: page(try #require(rest)))

        #expect(list.selected?.id == 100)
    }

    @Test func aFilterIgnoresCaseAndAccentsAndSeesEveryPage() throws {
        var list = halfLoadedList()

        list.apply(.filter(.edit(.insert("77 CAFE"))))
        let rest = list.nextPage()
        list.receive(page: page(try #require(rest)))
        #expect(list.items.map(\.id) == [77])

        list.apply(.filter(.clear))
        #expect(list.items.count == 100)
        #expect(list.selected?.id == 77)
    }

    @Test func marksStayOnTheirItemsAndStandInForTheSelection() {
        var list = ListState<Item>()
        list.receive(loaded(1, 2, 3))
        #expect(list.chosen.map(\.id) == [1])

        list.apply(.markToggled)
        list.apply(.markToggled)
        list.receive(loaded(0, 2, 3))
        #expect(list.chosen.map(\.id) == [2])

        list.apply(.marksCleared)
        #expect(list.chosen.map(\.id) == [3])
    }

    @Test func markingAllCoversEveryPage() throws {
        var list = halfLoadedList()

        list.apply(.allMarked)
        let rest = list.nextPage()
        list.receive(page: page(try #require(rest)))

        #expect(list.chosen.count == 100)
    }
}
