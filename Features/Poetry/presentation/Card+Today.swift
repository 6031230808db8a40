import CorePresentation

extension Card {
    /// Makes Poetry's card on the home screen.
    init(todaysPoem poem: Poem?) {
        guard let poem else {
            self.init(text: "The library is empty. Open Poetry to import poems or to sync.")
            return
        }
        let extract = PoemExtract(poem)
        self.init(details: [Detail("Today's poem", poem.citation)], text: extract.text)
    }
}
