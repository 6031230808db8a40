import CoreDatabase
import CoreDomain

@testable import Poetry

/// Searches the poems in memory by reading them all. It gives no excerpts.
struct FakePoemSearchIndex: PoemSearchIndex {
    let table: PoemTable

    func search(
        _ query: SearchQuery,
        in subset: PoemSubset,
        ranking: SearchRanking,
        page: PageRequest
    ) async -> Result<SearchResults, PoetryError> {
        table.access { contents in
            let matches = contents.poems(in: subset).filter {
                hasEveryTerm(of: query, wholeText(of: $0))
            }
            let phraseCandidates = matches.prefix(ranking.phraseCandidateLimit)

            var found: [Poem] = []
            for kind in ranking.order {
                let candidates = kind == .phrase ? phraseCandidates : matches[...]
                found += candidates.filter { poem in
                    !found.contains(poem) && isMatch(poem, kind, for: query)
                }
            }

            let listings = found.dropFirst(page.skipped).map(\.listing)
            let isPartlyRanked = query.terms.count > 1 && matches.count > phraseCandidates.count
            return SearchResults(page: page.page(of: listings), isPartlyRanked: isPartlyRanked)
        }
    }

    private func isMatch(_ poem: Poem, _ kind: SearchRanking.MatchKind, for query: SearchQuery)
        -> Bool
    {
        let phrase = query.terms.joined(separator: " ")
        switch kind {
        case .wholeTitle:
            return SearchText.folded(poem.title) == SearchText.folded(phrase)
        case .wordsInTitleOrPoet:
            return hasEveryTerm(of: query, "\(poem.title) \(poem.author)")
        case .phrase:
            return has(phrase, asPrefix: query.endsInPrefix, wholeText(of: poem))
        case .wordsAnywhere:
            return true
        }
    }

    private func hasEveryTerm(of query: SearchQuery, _ text: String) -> Bool {
        let terms = query.terms.filter { !$0.isEmpty }
        return !terms.isEmpty
            && terms.allSatisfy { term in
                has(term, asPrefix: query.endsInPrefix && term == terms.last, text)
            }
    }

    private func has(_ term: String, asPrefix: Bool, _ text: String) -> Bool {
        let ending = asPrefix ? "" : " "
        return " \(SearchText.folded(text)) ".contains(" \(SearchText.folded(term))\(ending)")
    }

    private func wholeText(of poem: Poem) -> String {
        "\(poem.title) \(poem.author) \(poem.text)"
    }
}
