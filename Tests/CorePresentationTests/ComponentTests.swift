import CoreDomain
import CorePresentation
import Testing

struct ComponentTests {
    struct Item: Identifiable, Equatable {
        let id: Int
    }

    func loaded(_ ids: Int...) -> Result<[Item], Fault> { .success(ids.map(Item.init)) }

    @Test func theSelectionFollowsItsItemOrKeepsItsPlace() {
        var list = ListState<Item>()
        list.receive(loaded(1, 2, 3))
        list.move(Move(by: 99))
        list.receive(loaded(0, 1, 2, 3, 4))
        #expect(list.selected?.id == 3)
        list.receive(loaded(0, 1, 2, 4))
        #expect(list.selected?.id == 4)
        list.append([Item(id: 4), Item(id: 5)])
        #expect(list.items.map(\.id) == [0, 1, 2, 4, 5])
    }

    @Test func pagesLoadOneAtATimeAndANewQueryStartsAtTheTop() throws {
        func page(_ request: PageRequest) -> Result<Page<Item>, Fault> {
            .success(
                request.page(
                    of: (1...100).dropFirst(request.skipped).prefix(request.limit).map(Item.init)
                )
            )
        }
        var list = ListState<Item>(pageSize: 50)
        list.receive(page: page(list.reloadPages()))
        #expect(list.nextPage() == nil && list.hasMore)
        list.move(Move(by: 40))
        let (second, third) = (list.nextPage(), list.nextPage())
        #expect(third == nil)
        list.receive(page: page(try #require(second)))
        list.receive(page: page(list.reloadPages()))
        #expect(list.items.map(\.id) == Array(1...100) && list.selected?.id == 41 && !list.hasMore)
        list.receive(page: page(list.restartPages()))
        #expect(list.items.count == 50 && list.selected?.id == 1)
    }

    @Test func textIsEditedAtTheCursor() {
        var input = TextInput("pay the ❤️")
        for edit in [
            TextEdit.left, .deleteWord, .insert("a\nb "), .start, .deleteForward, .right,
            .insert("!"),
        ] {
            input.apply(edit)
        }
        #expect(input.text == "a!y a b ❤️")
    }

    @Test func escClearsASearchBeforeItLeavesTheScreen() {
        var search = SearchState(isEditing: true)
        #expect(!search.canClear)
        search.apply(.edit(.insert("a")))
        #expect(search.canClear)
        search.apply(.clear)
        #expect(search == SearchState(isEditing: true))
    }
}
