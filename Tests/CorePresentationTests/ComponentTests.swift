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

    @Test func textIsEditedAtTheCursor() {
        var input = TextInput("pay the ❤️")
        for edit in [TextEdit.left, .deleteWord, .insert("a\nb "), .start, .deleteForward, .right, .insert("!")] {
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
