import CoreDomain
import Testing

struct StateStoreTests {
    @Test func anObserverStartsAtThePresentAndSkipsToTheNewest() async {
        let store = StateStore(1)
        var values = store.values().makeAsyncIterator()
        #expect(await values.next() == 1)

        store.set(2)
        store.set(3)
        #expect(await values.next() == 3)
    }
}
